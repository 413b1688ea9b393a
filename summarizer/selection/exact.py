"""The optimal selection, as a mixed-integer linear program (after Gillick & Favre 2009).

There is a binary xⱼ for each candidate. Each term of the objective gets a variable y, which
is maximised under linear upper limits `y ≤ constant + slopes·x`.
"""

import math
import time
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from summarizer import isolation
from summarizer.arrays import Floats, Ints, inverse
from summarizer.errors import SummarizerError
from summarizer.selection.greedy import describe, greedy, in_greedy_order
from summarizer.selection.knapsack import Knapsack, Selection
from summarizer.selection.submodular import Diversity, FacilityLocation, Objective, Saturating, Sum

# The solver cannot be interrupted, but its process can be ended. It keeps to its own time limit.
_SOLVERS = isolation.Pool(
    isolation.FILES.places, most=8, memory=math.inf, seconds=math.inf, linger=300
)


@dataclass(frozen=True)
class _Limits:
    """Maximise worth·y with 0 ≤ y ≤ caps and y[term[r]] ≤ constants[r] + slopes[r]·x."""

    worth: Floats
    caps: Floats
    term: Ints
    constants: Floats
    slopes: sparse.csr_array


def exact(objective: Objective, knapsack: Knapsack, time_limit: float) -> Selection:
    """The optimum or, after `time_limit` seconds, the best found: never worse than greedy.

    Roots and maxima are not linear, so they are bounded by planes that touch them at the
    sets tried so far (Kelley 1960). Each solution adds planes, until the bound is met.
    """
    deadline = time.monotonic() + time_limit
    start = greedy(objective, knapsack)
    best = [step.index for step in start.steps]
    value, bound = objective.value(best), start.upper_bound or 0.0
    tried = [list(knapsack.pinned), best]
    while bound > value * (1 + 1e-7) and (seconds := deadline - time.monotonic()) > 0:
        picks, relaxed_bound = _SOLVERS.run(_solve, _limits(objective, tried), knapsack, seconds)
        bound = min(bound, relaxed_bound)
        if picks is None or picks in tried:
            break
        tried.append(picks)
        if objective.value(picks) > value + 1e-9:
            best = in_greedy_order(objective, knapsack, picks)
            value = objective.value(best)
    proven = bound <= value * (1 + 1e-6)  # the solver's own tolerance
    return describe(objective, knapsack, best, value if proven else bound)


def _limits(objective: Objective, tried: list[list[int]]) -> list[_Limits]:
    if isinstance(objective, Sum):
        return _limits(objective.first, tried) + _limits(objective.second, tried)
    if isinstance(objective, Saturating):
        slopes = sparse.csr_array(objective.amounts.T)
        term = np.arange(objective.width)
        # No single sentence can add more than the cap; saying so tightens the relaxation.
        slopes.data = np.minimum(slopes.data, objective.caps.repeat(np.diff(slopes.indptr)))
        return [_Limits(objective.worth, objective.caps, term, np.zeros(len(term)), slopes)]
    if not isinstance(objective, Diversity | FacilityLocation):
        raise SummarizerError("exact_objective", objective=type(objective).__name__)
    states = [objective.state(picks) for picks in tried]
    if isinstance(objective, Diversity):
        worth, planes = np.ones(objective.width), _root_planes(objective, states)
    else:
        matrix = objective.similarity.dense()
        worth = objective.worth
        planes = [
            (best, sparse.csr_array(np.maximum(matrix - best[:, None], 0))) for best in states
        ]
    return [
        _Limits(
            worth,
            np.full(len(worth), np.inf),
            np.tile(np.arange(len(worth)), len(planes)),
            np.concatenate([constants for constants, _ in planes]),
            sparse.vstack([slopes for _, slopes in planes], format="csr"),
        )
    ]


def _root_planes(
    objective: Diversity, states: list[Floats]
) -> list[tuple[Floats, sparse.csr_array]]:
    """The tangent of each cluster's root at each state; at 0, √(Σr) ≤ Σ√r serves instead."""
    cluster, rewards = objective.cluster, objective.rewards
    planes = []
    for state in states:
        root = np.sqrt(state)
        slopes = np.where(root[cluster] > 1e-10, rewards * inverse(2 * root)[cluster], rewards**0.5)
        planes.append((root / 2, sparse.csr_array((slopes, (cluster, np.arange(len(cluster)))))))
    return planes


def _solve(
    parts: list[_Limits], knapsack: Knapsack, seconds: float
) -> tuple[list[int] | None, float]:
    """The best set under these limits, if one is found in time, and a bound on their optimum."""
    from scipy.optimize import Bounds, LinearConstraint, milp  # slow to import, seldom needed

    size = len(knapsack.costs)
    pinned = np.isin(np.arange(size), knapsack.pinned)
    own_term = sparse.block_diag([sparse.eye_array(len(p.worth)).tocsr()[p.term] for p in parts])
    slopes = sparse.vstack([p.slopes for p in parts])
    matrix = sparse.block_array([[-slopes, own_term], [knapsack.costs[None, :], None]])
    terms = np.zeros(own_term.shape[1])
    result = milp(
        c=-np.concatenate([np.zeros(size), *(p.worth for p in parts)]),
        constraints=LinearConstraint(
            matrix, ub=np.concatenate([*(p.constants for p in parts), [knapsack.capacity]])
        ),
        integrality=np.concatenate([np.ones(size), terms]),
        bounds=Bounds(
            np.concatenate([pinned, terms]),
            np.concatenate([pinned | knapsack.candidates(), *(p.caps for p in parts)]),
        ),
        options={"time_limit": seconds, "mip_rel_gap": 0},
    )
    bound = np.inf if result.mip_dual_bound is None else -result.mip_dual_bound
    return None if result.x is None else np.flatnonzero(result.x[:size] > 0.5).tolist(), bound
