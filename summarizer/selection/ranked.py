"""Selections that go by weight: the top sentences, and MMR."""

from collections.abc import Callable

import numpy as np

from summarizer.arrays import Floats, Mask, scaled
from summarizer.selection.knapsack import Knapsack, Selection, Step


def _candidates(weights: Floats, knapsack: Knapsack) -> Mask:
    """Under a length budget that the others can fill, a sentence of weight 0 is not padded in."""
    candidates = knapsack.candidates()
    worthy = candidates & (weights > 0)
    enough = not knapsack.counts_sentences and knapsack.costs[worthy].sum() > knapsack.room
    return worthy if enough else candidates


def top(weights: Floats, knapsack: Knapsack) -> Selection:
    """Fill the budget in order of weight, skipping what does not fit."""
    importance = scaled(weights)
    steps = [Step(i, float(importance[i]), pinned=True) for i in knapsack.pinned]
    room = knapsack.room
    order = np.argsort(-importance, kind="stable")
    order = order[_candidates(weights, knapsack)[order]]
    for index, cost in zip(order.tolist(), knapsack.costs[order].tolist(), strict=True):
        if cost <= room:
            steps.append(Step(index, float(importance[index])))
            room -= cost
    return Selection(steps)


class Redundancy:
    """Each sentence's greatest similarity to the picks so far, and the pick that gives it."""

    def __init__(self, size: int, similarity_to: Callable[[int], Floats]) -> None:
        self.similarity_to = similarity_to
        self.amount = np.zeros(size)
        self.nearest = np.full(size, -1)

    def add(self, pick: int) -> None:
        similarity = self.similarity_to(pick)
        self.nearest[similarity > self.amount] = pick
        np.maximum(self.amount, similarity, out=self.amount)


def mmr_scores(importance: Floats, redundancy: Floats, mmr_lambda: float) -> Floats:
    """λ·importance − (1−λ)·redundancy"""
    return mmr_lambda * importance - (1 - mmr_lambda) * redundancy


def mmr(
    weights: Floats, similarity_to: Callable[[int], Floats], knapsack: Knapsack, mmr_lambda: float
) -> Selection:
    """Maximal marginal relevance (Carbonell & Goldstein 1998), one pick at a time.

    Weights are divided by their maximum and `similarity_to(i)` runs from 0 to 1, so both
    terms are on one scale. λ = 1 gives the picks of `top`.

    Departures: at λ = 0, ties go to the heavier sentence, so the first pick is still the
    most important. Below λ = 1, a copy of a pick is taken only when nothing else is left.
    """
    importance = scaled(weights)
    redundancy = Redundancy(len(weights), similarity_to)
    candidates = _candidates(weights, knapsack)
    pins = list(knapsack.pinned)
    room = knapsack.capacity
    steps: list[Step] = []
    while pins or candidates.any():
        scores = mmr_scores(importance, redundancy.amount, max(mmr_lambda, 1e-7))
        pinned = bool(pins)
        if pinned:
            index = pins.pop(0)
        else:
            new = candidates & (redundancy.amount < 1) if mmr_lambda < 1 else candidates
            if not new.any() and not knapsack.counts_sentences:
                break
            index = int(np.where(new if new.any() else candidates, scores, -np.inf).argmax())
        nearest = int(redundancy.nearest[index])
        repeats = nearest if nearest >= 0 else None
        steps.append(
            Step(index, float(scores[index]), pinned, float(redundancy.amount[index]), repeats)
        )
        redundancy.add(index)
        room -= int(knapsack.costs[index])
        candidates[index] = False
        candidates &= knapsack.costs <= room
    return Selection(steps)
