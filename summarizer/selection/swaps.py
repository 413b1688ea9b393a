"""A bounded local search that mends greedy's early choices and its packing."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from summarizer.arrays import Ints
from summarizer.selection.knapsack import Knapsack
from summarizer.selection.submodular import Objective

_MAX_TRIALS = 30
_PAIRED = 5


def improve(
    objective: Objective, knapsack: Knapsack, picks: list[int], shortlist: Ints
) -> list[int]:
    """Drop one pick or two, refill from the shortlist, and keep the result if it is better."""
    value = objective.value(picks)
    drops = _drops(picks, knapsack)
    for _ in range(_MAX_TRIALS):
        if not (dropped := next(drops, ())):
            break
        kept = [index for index in picks if index not in dropped]
        # A lone pick would only be taken again; one of a pair may come back.
        others = shortlist[shortlist != dropped[0]] if len(dropped) == 1 else shortlist
        changed, changed_value = refill(objective, knapsack, kept, others)
        if changed_value > value + 1e-7:
            picks, value = changed, changed_value
            drops = _drops(picks, knapsack)
    return picks


def _drops(picks: list[int], knapsack: Knapsack) -> Iterator[tuple[int, ...]]:
    """Each pick, the latest first, and then the pairs among the latest few."""
    free = [index for index in reversed(picks) if index not in knapsack.pinned]
    yield from combinations(free, 1)
    yield from combinations(free[:_PAIRED], 2)


def refill(
    objective: Objective, knapsack: Knapsack, kept: list[int], others: Ints
) -> tuple[list[int], float]:
    """Fill the room that `kept` leaves by gain / √cost, and give the set with its value."""
    picks, state = list(kept), objective.state(kept)
    room = knapsack.capacity - knapsack.costs[kept].sum()
    others = others[(others[:, None] != kept).all(axis=1)]
    while len(others := others[knapsack.costs[others] <= room]):
        gains = np.round(objective.gains(state, others), 9)
        index = int(others[(gains / np.sqrt(knapsack.costs[others])).argmax()])
        picks.append(index)
        state = objective.add(state, index)
        room -= knapsack.costs[index]
        others = others[others != index]
    return picks, objective.total(state)
