"""Greedy, its bound and the exact selection, against brute force on small random texts."""

import random
from itertools import combinations

import numpy as np
import pytest

from summarizer import summarize
from summarizer.budget import knapsack
from summarizer.methods import configure
from summarizer.pipeline import Pipeline
from summarizer.selection.exact import exact
from summarizer.selection.greedy import greedy, greedy_pass
from summarizer.selection.knapsack import Knapsack
from summarizer.selection.objectives import OBJECTIVES
from summarizer.selection.submodular import Saturating
from summarizer.text.document import analyse

WORDS = "river bridge ferry town pier storm harbour market school garden tower road field mill"
BUDGETS = [{"sentences": 3}, {"chars": 110}, {"words": 16}]
every_objective = pytest.mark.parametrize("name", OBJECTIVES)


def random_text(seed, size):
    rng = random.Random(seed)
    sentences = (rng.choices(WORDS.split(), k=rng.randint(2, 7)) for _ in range(size))
    return " ".join("The " + " ".join(words) + "." for words in sentences)


def problem(name, seed, size=10):
    """The seed also chooses the kind of budget, and whether there are pins and exclusions."""
    steering = {"pin": [seed % size], "exclude": [(seed + 3) % size]} if seed % 2 else {}
    settings = configure("submodular", objective=name, **BUDGETS[seed % 3], **steering)
    document = analyse(random_text(seed, size))
    limits = knapsack(document, settings.budget, settings.pin, settings.exclude)
    return Pipeline(document).objective(settings), limits


def brute_force(objective, limits):
    free = np.flatnonzero(limits.candidates()).tolist()
    sets = (list(s) for size in range(len(free) + 1) for s in combinations(free, size))
    fitting = (s for s in sets if limits.costs[s].sum() <= limits.room)
    return max(objective.value([*limits.pinned, *s]) for s in fitting)


def check_feasible(selection, objective, limits):
    picks = [step.index for step in selection.steps]
    assert len(set(picks)) == len(picks)
    assert limits.costs[picks].sum() <= limits.capacity
    assert [step.index for step in selection.steps if step.pinned] == list(limits.pinned)
    assert limits.allowed[picks].all()
    assert selection.value == pytest.approx(objective.value(picks))
    assert selection.value == pytest.approx(sum(step.score for step in selection.steps))


@every_objective
def test_greedy_is_near_the_optimum_and_its_bound_is_above(name):
    shares = []
    for seed in range(18):
        objective, limits = problem(name, seed)
        chosen, optimum = greedy(objective, limits), brute_force(objective, limits)
        check_feasible(chosen, objective, limits)
        assert optimum / 2 <= chosen.value <= optimum + 1e-9 <= chosen.upper_bound + 1e-6
        shares.append(chosen.value / optimum)
    assert np.mean(shares) >= 0.98


@every_objective
@pytest.mark.parametrize("seed", range(6))
def test_exact_finds_and_proves_the_optimum(name, seed, capfd):
    objective, limits = problem(name, seed)
    chosen = exact(objective, limits, time_limit=60)
    check_feasible(chosen, objective, limits)
    assert chosen.value == pytest.approx(brute_force(objective, limits))
    assert chosen.upper_bound == pytest.approx(chosen.value, rel=1e-5)
    assert capfd.readouterr().out == ""


@every_objective
@pytest.mark.parametrize("seconds", [0, 1e-4, 0.05])
def test_exact_out_of_time_is_no_worse_than_greedy(name, seconds):
    objective, limits = problem(name, 4, size=120)
    start, chosen = greedy(objective, limits), exact(objective, limits, seconds)
    check_feasible(chosen, objective, limits)
    assert start.value - 1e-9 <= chosen.value <= chosen.upper_bound <= start.upper_bound + 1e-9


@every_objective
def test_gains_are_differences_of_values_and_diminish(name):
    objective, _ = problem(name, 0)
    rng = random.Random(0)
    for _ in range(40):
        extra, *larger = rng.sample(range(10), rng.randint(2, 9))
        smaller = larger[: rng.randrange(len(larger))]
        early, late = (
            objective.gains(objective.state(s), np.array([extra]))[0] for s in (smaller, larger)
        )
        assert late == pytest.approx(objective.value([*larger, extra]) - objective.value(larger))
        assert early + 1e-9 >= late >= -1e-9


def plain_greedy_plus_max(objective, limits):
    """Every gain computed afresh at every step: the picks, and the best prefix plus one."""
    picks, best = list(limits.pinned), 0
    while True:
        room, value = limits.capacity - limits.costs[picks].sum(), objective.value(picks)
        fitting = np.flatnonzero(limits.allowed & (limits.costs <= room)).tolist()
        gains = {i: objective.value([*picks, i]) - value for i in fitting if i not in picks}
        if not gains:
            return picks, best
        best = max(best, value + max(gains.values()))
        picks.append(max(gains, key=lambda i: round(gains[i], 9) / limits.costs[i]))


@every_objective
@pytest.mark.parametrize("seed", range(3))
def test_lazy_greedy_equals_plain_greedy(name, seed):
    objective, limits = problem(name, seed, size=150)  # more than one batch of gains
    picks, best = plain_greedy_plus_max(objective, limits)
    lazy, _ = greedy_pass(objective, limits, 1.0)
    if best > objective.value(picks) + 1e-6:
        assert objective.value(lazy) >= best - 1e-9
    else:
        assert lazy == picks


def test_a_cheap_sentence_does_not_block_a_far_better_one():
    objective = Saturating(np.eye(2), np.ones(2), np.array([2.0, 99.0]))
    chosen = greedy(objective, Knapsack(np.array([1, 100]), 100, np.ones(2, bool)))
    assert [step.index for step in chosen.steps] == [1]


def test_swaps_mend_the_classic_bad_first_pick():
    covers = np.array([[0, 1, 1, 1, 1, 0], [1, 1, 1, 0, 0, 0], [0, 0, 0, 1, 1, 1]], float)
    objective = Saturating(covers, np.ones(6), np.ones(6))
    limits = Knapsack(np.ones(3, np.int64), 2, np.ones(3, bool))
    assert objective.value(greedy_pass(objective, limits, 1.0)[0]) == 5
    assert greedy(objective, limits).value == 6


@pytest.mark.parametrize("selection", ["top", "mmr"])
def test_only_greedy_and_exact_give_a_certificate(selection):
    summary = summarize(random_text(0, 8), "lexrank", selection=selection)
    assert summary.value is summary.upper_bound is None
