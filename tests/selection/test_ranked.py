import numpy as np
import pytest

from summarizer.selection.knapsack import Knapsack, Selection
from summarizer.selection.ranked import Picker, top

every_seed = pytest.mark.parametrize("seed", range(12))


def mmr(*given):
    return Selection(Picker(*given).select())


def problem(seed, size=15):
    rng = np.random.default_rng(seed)
    vectors = rng.random((size, 6)) ** 4
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    weights = rng.integers(1, 9, size).astype(float)  # with ties
    pinned = (2, 5) if seed % 2 else ()
    limits = Knapsack(rng.integers(1, 9, size), 25, rng.random(size) < 0.8, pinned)
    return weights, vectors @ vectors.T, limits


def picks(selection):
    return [step.index for step in selection.steps]


def slow_mmr(weights, matrix, limits, mmr_lambda):
    chosen = list(limits.pinned)

    def score(i):
        redundancy = max((matrix[i, j] for j in chosen), default=0)
        return mmr_lambda * weights[i] / max(weights) - (1 - mmr_lambda) * redundancy

    while fitting := [
        i
        for i in range(len(weights))
        if limits.allowed[i]
        and i not in chosen
        and limits.costs[[*chosen, i]].sum() <= limits.capacity
    ]:
        chosen.append(max(fitting, key=score))
    return chosen


@every_seed
@pytest.mark.parametrize("mmr_lambda", [0.1, 0.5, 0.9, 1])
def test_mmr_follows_its_definition(seed, mmr_lambda):
    weights, matrix, limits = problem(seed)
    chosen = mmr(weights, matrix.__getitem__, limits, mmr_lambda)
    assert picks(chosen) == slow_mmr(weights, matrix, limits, mmr_lambda)


@every_seed
def test_mmr_at_one_is_top(seed):
    weights, matrix, limits = problem(seed)
    assert picks(mmr(weights, matrix.__getitem__, limits, 1)) == picks(top(weights, limits))


def test_mmr_at_zero_starts_from_the_heaviest_and_names_what_a_pick_repeats():
    matrix = np.array([[1, 0.9, 0.1], [0.9, 1, 0.2], [0.1, 0.2, 1]])
    limits = Knapsack(np.ones(3, np.int64), 3, np.ones(3, bool))
    steps = mmr(np.array([2.0, 3, 1]), matrix.__getitem__, limits, 0).steps
    explained = [(step.index, step.repeats, step.redundancy) for step in steps]
    assert explained == [(1, None, 0), (2, 1, 0.2), (0, 1, 0.9)]


def test_top_skips_what_does_not_fit_and_breaks_ties_by_position():
    limits = Knapsack(np.array([3, 9, 2, 2]), 5, np.ones(4, bool))
    assert picks(top(np.array([3.0, 2, 1, 1 + 1e-14]), limits)) == [0, 2]
