"""The summary at every value of λ, and at every length.

Where computing them all would take too long, some are left out.
"""

from collections.abc import Callable
from dataclasses import replace

from summarizer.budget import Budget
from summarizer.errors import NoSelection
from summarizer.pipeline import Pipeline
from summarizer.summary import Summary
from summarizer.text.document import Document

# Work is counted in sentences scanned, with a fixed charge for each pick: about 0.3 s in all.
_WORK_ALLOWED = 30_000_000
_WORK_PER_PICK = 3000


# Called before each selection. It may raise, to give up a sweep that is no longer wanted.
Pause = Callable[[], object]


def _nothing() -> None:
    pass


def lambda_runs(summary: Summary) -> int:
    """How many selections a sweep of λ may make."""
    return _WORK_ALLOWED // _work(summary)


def lambda_sweep(
    pipeline: Pipeline, summary: Summary, between: Pause = _nothing
) -> list[Summary | None]:
    """The summary at λ = 0, 0.01, ..., 1. Positions with the same picks share one object.

    MMR's scores are linear in λ, so if two values give the same picks in the same order, so
    does everything between them: only the intervals that differ are halved.
    """
    found: list[Summary | None] = [None] * 101
    distinct: dict[tuple[int, ...], Summary] = {}
    runs_left = lambda_runs(summary)

    def at(position: int) -> Summary:
        nonlocal runs_left
        if (known := found[position]) is None:
            runs_left -= 1
            between()
            result = pipeline.run(replace(summary.settings, mmr_lambda=position / 100))
            known = distinct.setdefault(tuple(step.index for step in result.steps), result)
            found[position] = known
        return known

    intervals = [(0, 99), (99, 100)]  # λ = 1 stands alone: only there may a copy be picked
    while intervals and runs_left >= 2:
        low, high = intervals.pop(0)
        if at(low) is at(high):
            found[low:high] = [at(low)] * (high - low)
        elif high - low > 1:
            middle = (low + high) // 2
            intervals += [(low, middle), (middle, high)]
    return found


def length_stops(document: Document, budget: Budget) -> list[float]:
    """The positions of the length slider: round amounts, up to about the whole text."""
    if budget.measure == "ratio":
        return sorted({*(percent / 100 for percent in _round_numbers(1, 50)), budget.amount})
    least, most = {"sentences": (1, 50), "chars": (40, 3000), "words": (10, 800)}[budget.measure]
    whole = int(budget.lengths(document)[document.pickable].sum())
    return sorted({*_round_numbers(least, min(most, max(whole, least))), budget.amount})


def _round_numbers(least: int, most: int) -> list[int]:
    ranges = [(1, 20, 1), (20, 40, 5), (40, 200, 20), (200, 1000, 50), (1000, 3001, 250)]
    return [n for bounds in ranges for n in range(*bounds) if least <= n <= most] + [most]


def length_sweep(
    pipeline: Pipeline, summary: Summary, stops: list[float], between: Pause = _nothing
) -> list[Summary | None]:
    """The summary at each stop, nearest to the current length first. Pins stay where none fit."""
    settings = summary.settings
    current = stops.index(settings.budget.amount)
    found: list[Summary | None] = [None] * len(stops)
    work_left = _WORK_ALLOWED
    for stop in sorted(range(len(stops)), key=lambda stop: abs(stop - current)):
        if work_left < _work(summary):
            break
        between()
        budget = Budget(settings.budget.measure, stops[stop])
        try:
            result = pipeline.run(replace(settings, budget=budget))
        except NoSelection:
            result = replace(summary, steps=[step for step in summary.steps if step.pinned])
        found[stop] = result
        work_left -= _work(result)
    return found


def _work(summary: Summary) -> int:
    effort = {"greedy": 20, "exact": _WORK_ALLOWED}.get(summary.settings.selection, 1)
    return effort * (len(summary.steps) + 3) * (len(summary.weights) + _WORK_PER_PICK)
