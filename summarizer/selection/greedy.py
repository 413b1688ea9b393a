"""Greedy maximisation of a monotone submodular function under a budget, with a certificate."""

from dataclasses import replace

import numpy as np

from summarizer.arrays import Floats, Ints, Mask
from summarizer.selection.bound import Relaxation, fractional_knapsack, relax
from summarizer.selection.knapsack import Knapsack, Selection, Step
from summarizer.selection.submodular import Objective
from summarizer.selection.swaps import improve, refill

_BATCH = 64
_SHORT = 30  # picks


class _LazyGains:
    """The gain of each sentence at the current set (Minoux 1978).

    Gains only fall as the set grows, so an old one is an upper bound, and only those that
    could still win are computed again.
    """

    def __init__(self, objective: Objective, knapsack: Knapsack) -> None:
        self.objective = objective
        self.state = objective.state(knapsack.pinned)
        self.bounds = np.zeros(len(knapsack.costs))
        indices = np.flatnonzero(knapsack.candidates())
        self.bounds[indices] = np.round(objective.first_gains(self.state, indices), 9)
        self.exact = self.bounds <= 0

    def add(self, index: int) -> None:
        self.state = self.objective.add(self.state, index)
        self.bounds[index] = 0
        self.exact = self.bounds <= 0

    def best(self, among: Mask, divisors: Floats | Ints | int) -> int:
        """The sentence with the greatest gain / divisor."""
        batch = _BATCH
        while True:
            scores = np.where(among, self.bounds / divisors, -1)
            index = int(scores.argmax())
            if self.exact[index]:
                return index
            stale = np.flatnonzero(among & ~self.exact)
            if len(stale) > batch:
                highest = np.argpartition(-scores[stale], batch)[:batch]
                stale = np.union1d(stale[highest], [index])
            self.bounds[stale] = np.round(self.objective.gains(self.state, stale), 9)
            self.exact[stale] = True
            batch = min(2 * batch, 8 * _BATCH)


def greedy(objective: Objective, knapsack: Knapsack) -> Selection:
    """Cost-scaled greedy (Lin & Bilmes 2010) in the Greedy+Max form (Yaroslavtsev et al. 2020).

    It adds the sentence with the best gain per cost until the budget is full. Each set on
    the way is also tried with the one sentence of greatest gain that still fits, and the
    best of all is returned. That is at least 1/2 of the optimum, and 1 − 1/e of it when
    the budget counts sentences.

    Departure: a short summary, where one poor pick matters most, is then replaced by any
    better set that the search for an upper bound meets, and improved by a few swaps.
    """
    picks, bound = greedy_pass(objective, knapsack, 1.0)
    short = len(picks) - len(knapsack.pinned) <= _SHORT
    if short and not objective.costly and objective.value(picks) < bound - 1e-7:
        relaxed = relax(objective, knapsack, _LazyGains(objective, knapsack).bounds)
        bound = min(bound, relaxed.bound)
        if (better := _search(objective, knapsack, picks, relaxed)) != picks:
            picks = in_greedy_order(objective, knapsack, better)
    return describe(objective, knapsack, picks, bound)


def _search(
    objective: Objective, knapsack: Knapsack, picks: list[int], relaxed: Relaxation
) -> list[int]:
    order = np.argsort(-relaxed.gains / knapsack.costs, kind="stable")
    shortlist = np.sort(order[knapsack.candidates()[order]][:_BATCH])
    value = objective.value(picks)
    for taken in relaxed.sets[3::2]:
        whole = taken[knapsack.costs[taken].cumsum() <= knapsack.room].tolist()
        rival, rival_value = refill(objective, knapsack, [*knapsack.pinned, *whole], shortlist)
        if rival_value > value + 1e-7:
            picks, value = rival, rival_value
    return improve(objective, knapsack, picks, shortlist)


def in_greedy_order(objective: Objective, knapsack: Knapsack, picks: list[int]) -> list[int]:
    """Order a set as greedy would, dropping what adds nothing, and use any room that is left."""
    only = replace(knapsack, allowed=np.isin(np.arange(len(knapsack.costs)), picks))
    ordered = tuple(greedy_pass(objective, only, 1.0)[0])
    return greedy_pass(objective, replace(knapsack, pinned=ordered), 1.0)[0]


def greedy_pass(
    objective: Objective, knapsack: Knapsack, exponent: float
) -> tuple[list[int], float]:
    """The picks of Greedy+Max by gain / cost^exponent, and an upper bound on the optimum."""
    gains = _LazyGains(objective, knapsack)
    candidates = knapsack.candidates()
    divisors = knapsack.costs.astype(float) ** exponent
    picks, room = list(knapsack.pinned), knapsack.room
    value = objective.total(gains.state)
    best_value, best_length, best_last = -1.0, 0, 0
    bound = np.inf if candidates.any() else value
    while candidates.any():
        index = gains.best(candidates, divisors)
        largest = gains.best(candidates, 1)
        bound = min(bound, value + fractional_knapsack(gains.bounds, knapsack)[0])
        if value + gains.bounds[largest] > best_value:
            best_value, best_length, best_last = value + gains.bounds[largest], len(picks), largest
        if gains.bounds[index] <= 0 and picks and not knapsack.counts_sentences:
            break
        picks.append(index)
        gains.add(index)
        value = objective.total(gains.state)
        room -= int(knapsack.costs[index])
        candidates[index] = False
        candidates &= knapsack.costs <= room
    if best_value > value + 1e-6:
        start = replace(knapsack, pinned=(*picks[:best_length], best_last))
        picks = greedy_pass(objective, start, exponent)[0]  # use any room that is left
    return picks, bound


def describe(objective: Objective, knapsack: Knapsack, picks: list[int], bound: float) -> Selection:
    """The Selection for the given picks, each with its gain at its turn."""
    state, value, steps = objective.state(()), 0.0, []
    for index in picks:
        state = objective.add(state, index)
        previous, value = value, objective.total(state)
        steps.append(Step(index, value - previous, pinned=index in knapsack.pinned, is_gain=True))
    # Gains were rounded to nine places, so a bound that close to the value is the value.
    return Selection(steps, value, value if bound < value + 1e-7 else float(bound))
