"""Upper bounds on the best selection.

For any state t that includes the pins, no selection is worth more than F(t) plus the gains at
t of the sentences in it (Leskovec et al. 2007). A fractional knapsack bounds those gains.
"""

from typing import NamedTuple

import numpy as np

from summarizer.arrays import Floats, Ints
from summarizer.selection.knapsack import Knapsack
from summarizer.selection.submodular import Objective

_ROUNDS = 14
_STEP = 0.3
_REVISITED = 400


def fractional_knapsack(gains: Floats, knapsack: Knapsack) -> tuple[float, Ints]:
    """The most that fits if a sentence may be taken in part, and the sentences taken."""
    density = gains / knapsack.costs
    most = min(knapsack.room, len(density) - 1)  # each costs at least 1
    order = np.argpartition(-density, most)[: most + 1]
    order = order[np.argsort(-density[order], kind="stable")]
    costs = knapsack.costs[order]
    taken = np.minimum(knapsack.room - (costs.cumsum() - costs), costs).clip(0)
    return float(density[order] @ taken), order[taken * density[order] > 0]


class Relaxation(NamedTuple):
    """The least bound met, with the last gains and the sets that the knapsacks took."""

    bound: float
    gains: Floats
    sets: list[Ints]


def relax(objective: Objective, knapsack: Knapsack, first_gains: Floats) -> Relaxation:
    """Lower the bound by moving t towards what the knapsack's sentences cover twice.

    That is what adding up their gains counts too often. The bound also holds at states that
    no real set has: it needs only that gains fall as the entries of the state rise.
    """
    gains = first_gains.copy()  # those that are not revisited are still upper bounds
    revisited = np.argsort(-gains / knapsack.costs, kind="stable")[:_REVISITED]
    revisited = revisited[gains[revisited] > 0]
    state = pinned = objective.state(knapsack.pinned)
    bound, sets = np.inf, []
    for _ in range(_ROUNDS):
        most, taken = fractional_knapsack(gains, knapsack)
        bound = min(bound, objective.total(state) + most)
        sets.append(taken)
        state = state + _STEP * (_covered_twice(objective, pinned, taken.tolist()) - state)
        gains[revisited] = np.round(objective.gains(state, revisited), 9)
    return Relaxation(bound, gains, sets)


def _covered_twice(objective: Objective, start: Floats, picks: list[int]) -> Floats:
    """The part of the state of `picks` that remains whichever one of them is dropped."""
    whole = remaining = start
    for index in picks:
        remaining = np.minimum(objective.add(remaining, index), whole)
        whole = objective.add(whole, index)
    return remaining
