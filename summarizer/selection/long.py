"""The rest of a very long summary, in time that grows only linearly."""

from collections.abc import Callable

import numpy as np

from summarizer.arrays import Floats, Ints
from summarizer.selection.knapsack import Step
from summarizer.selection.ranked import Picker, mmr_scores

EXACT_PICKS = 300
_SHORTLIST, _PICKS_FROM_EACH = 400, 150


def go_on(picker: Picker, among: Callable[[Ints], Floats], originals: Ints) -> list[Step]:
    """MMR within one shortlist after another, each of the best scores that are left.

    Departure: a pick made here raises the redundancy only of its shortlist, and of its copies.
    `among` gives the similarities within a shortlist, and `originals` the first sentence that has
    each sentence's words.
    """
    steps: list[Step] = []
    while (running := picker.running()).any():
        alone = running & picker.standing()
        open_ = np.flatnonzero(alone if alone.any() else running)
        shortlist = open_[np.argsort(-picker.scores()[open_], kind="stable")[:_SHORTLIST]]
        batch = _pick(picker, shortlist, np.round(among(shortlist), 10))
        picks = [step.index for step in batch]
        picker.redundancy.amount[np.isin(originals, originals[picks])] = 1
        picker.admit(picks)
        steps += batch
    return steps


def _pick(picker: Picker, shortlist: Ints, similarities: Floats) -> list[Step]:
    worth, costs = picker.worth()[shortlist], picker.knapsack.costs[shortlist]
    redundancy, nearest = picker.redundancy.amount[shortlist], picker.redundancy.nearest[shortlist]
    copies_wait = picker.mmr_lambda < 1 and redundancy.min() < 1
    running, room = np.ones(len(shortlist), bool), picker.room
    steps: list[Step] = []
    while running.any() and len(steps) < _PICKS_FROM_EACH:
        scores = mmr_scores(worth, redundancy, max(picker.mmr_lambda, 1e-7))
        best = int(np.where(running, scores, -np.inf).argmax())
        index, repeats = int(shortlist[best]), int(nearest[best]) if nearest[best] >= 0 else None
        steps.append(Step(index, float(scores[best]), False, float(redundancy[best]), repeats))
        nearest[similarities[best] > redundancy] = index
        np.maximum(redundancy, similarities[best], out=redundancy)
        room -= int(costs[best])
        running[best] = False
        running &= (costs <= room) & (redundancy < 1 if copies_wait else True)
    picker.redundancy.amount[shortlist], picker.redundancy.nearest[shortlist] = redundancy, nearest
    return steps
