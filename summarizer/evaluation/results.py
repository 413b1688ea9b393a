"""What `evaluate` returns: each item's scores, their means and differences, and the tables."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, product
from typing import Any

import numpy as np

from summarizer.arrays import Floats
from summarizer.budget import Budget
from summarizer.evaluation import statistics
from summarizer.evaluation.corpus import Item
from summarizer.evaluation.rouge import title
from summarizer.evaluation.runner import NOTES, Result, column
from summarizer.evaluation.statistics import Difference, Estimate
from summarizer.evaluation.tables import Cell, Table, as_csv
from summarizer.export.markdown import escape
from summarizer.messages import Message
from summarizer.option import check_choice

_FEW_ITEMS = 20  # below this, a percentile bootstrap is much too sure of itself
_OVERSHOOT = 1.1


@dataclass(frozen=True, eq=False)
class Evaluation:
    """Scores run from 0 to 1, and are in percent only in Markdown and LaTeX.

    `score` says whether they are recall, precision or F. Where `metric` is left out, it is
    ROUGE-2, or else the first that was computed.
    """

    items: list[Item] = field(repr=False)
    results: list[Result] = field(repr=False)
    metrics: list[str]
    score: str
    seed: int
    budget: Budget
    baseline: str | None = None
    own_budgets: dict[str, Budget] = field(default_factory=dict)  # of methods that set another

    @property
    def methods(self) -> list[str]:
        """Random comes first and the oracle last."""
        return list(self.results[0])

    def scores(self, method: str, metric: str | None = None) -> Floats:
        """A method's score on each item."""
        return column(self.results, self._method(method), self._metric(metric), self.score)

    def summaries(self, method: str) -> list[str]:
        return [result[self._method(method)].text for result in self.results]

    def mean(self, method: str, metric: str | None = None) -> Estimate:
        return self._means[self._method(method), self._metric(metric)]

    def difference(self, first: str, second: str, metric: str | None = None) -> Difference:
        """By how much the first is better than the second, item by item."""
        return statistics.paired(self._gaps(first, second, metric)[:, None], self.seed)[0]

    def differ_most(self, first: str, second: str, metric: str | None = None) -> list[int]:
        """The items' positions, from the widest gap between two methods, in either direction."""
        return np.argsort(-np.abs(self._gaps(first, second, metric)), kind="stable").tolist()

    @property
    def pairs(self) -> list[tuple[str, str]]:
        """Each method against the baseline. Without one, every two but random and the oracle."""
        rivals = self.methods[1:-1]
        if self.baseline is not None:
            return [(name, self.baseline) for name in rivals if name != self.baseline]
        return [(later, earlier) for earlier, later in combinations(rivals, 2)]

    @cached_property
    def differences(self) -> dict[tuple[str, str, str], Difference]:
        """For each of `pairs` and each metric."""
        keys = [(*pair, metric) for pair in self.pairs for metric in self.metrics]
        gaps = np.array([self._gaps(*key) for key in keys]).reshape(len(keys), len(self.items))
        return dict(zip(keys, statistics.paired(gaps.T, self.seed), strict=True))

    def length(self, method: str) -> float:
        """The mean length of a method's summaries: in words if the budget is, else characters."""
        in_words = self.budget.measure == "words"
        outcomes = (result[method] for result in self.results)
        return float(np.mean([each.words if in_words else len(each.text) for each in outcomes]))

    def count(self, note: str) -> int:
        """On how many items one of NOTES applies."""
        return sum(any(note in each.notes for each in result.values()) for result in self.results)

    @property
    def notes(self) -> list[Message]:
        """What a reader of the figures should know."""
        total = len(self.items)
        notes = [
            Message(f"items_{note}", count=count, total=total)
            for note in NOTES
            if (count := self.count(note))
        ]
        if self.budget.measure in ("chars", "words") and self.score == "recall":
            too_long = (m for m in self.methods if self.length(m) > _OVERSHOOT * self.budget.amount)
            notes += [Message("outputs_too_long", name=name) for name in too_long]
        return notes

    def rows(self) -> list[dict[str, Any]]:
        """A dict for each item and method, as `pandas.DataFrame` takes them."""
        return [
            {"id": item.id, "method": name}
            | {metric: getattr(outcome.scores[metric], self.score) for metric in self.metrics}
            | {"chars": len(outcome.text), "words": outcome.words, "summary": outcome.text}
            for item, result in zip(self.items, self.results, strict=True)
            for name, outcome in result.items()
        ]

    def tables(self, language: str = "en", narrow: bool = False) -> list[Table]:
        """The means, and the differences if there are two methods to tell apart.

        To be `narrow` enough for a page, each p goes on a row of its own.
        """

        def say(code: str, **details: object) -> str:
            return Message(code, **details).text(language)

        titles = list(map(title, self.metrics))
        length = say("table_words" if self.budget.measure == "words" else "table_chars")
        means = [
            [name, *(percent(self.mean(name, m)) for m in self.metrics), f"{self.length(name):.0f}"]
            for name in self.methods
        ]
        gaps = []
        for a, b in self.pairs:
            found = [self.differences[a, b, metric] for metric in self.metrics]
            gaps.append([f"{a} − {b}", *map(_points if narrow else signed, found)])
            gaps += [["", *map(_p_value, found)]] * narrow
        score, items = Message(f"table_{self.score}"), len(self.items)
        budget = describe_budget(self.budget)
        caution = f" {say('table_few_items')}" if items < _FEW_ITEMS else ""
        for name, own in self.own_budgets.items():
            caution += f" {say('table_own_budget', name=name, budget=describe_budget(own))}"
        of_means = say("table_means", score=score, items=items, budget=budget) + caution
        tables = [Table(of_means, [[say("table_method"), *titles, length], *means])]
        head = [say("table_difference"), *titles]
        of_gaps = Table(say("table_differences") + caution, [head, *gaps])
        return [*tables, of_gaps] if gaps else tables

    def to_markdown(self, language: str = "en") -> str:
        return "\n".join(table.markdown() for table in self.tables(language))

    def to_latex(self, language: str = "en") -> str:
        return "\n".join(table.latex() for table in self.tables(language, narrow=True))

    def to_csv(self, per_item: bool = False, summaries: bool = True) -> str:
        """The means and then the differences; or with `per_item`, the `rows`."""
        if per_item:
            rows = self.rows()
            names = [name for name in rows[0] if summaries or name != "summary"]
            return as_csv([names, *([row[name] for name in names] for row in rows)])
        terms: list[Cell] = [self.score, len(self.items)]
        head = ["method", "minus", "metric", "score", "items", "mean", "low", "high", "p"]
        means = [[name, None, m, *terms, *mean, None] for (name, m), mean in self._means.items()]
        gaps = [[*key, *terms, *gap] for key, gap in self.differences.items()]
        return as_csv([head, *means, *gaps])

    def __str__(self) -> str:
        return "\n".join([self.to_markdown(), *map(str, self.notes)]).rstrip()

    def _repr_markdown_(self) -> str:
        return "\n".join([self.to_markdown(), *(f"{escape(str(note))}\n" for note in self.notes)])

    @cached_property
    def _means(self) -> dict[tuple[str, str], Estimate]:
        keys = list(product(self.methods, self.metrics))
        values = np.column_stack([self.scores(*key) for key in keys])
        return dict(zip(keys, statistics.estimates(values, self.seed), strict=True))

    def _gaps(self, first: str, second: str, metric: str | None) -> Floats:
        return self.scores(first, metric) - self.scores(second, metric)

    def _method(self, name: str) -> str:
        check_choice("method", name, self.results[0])
        return name

    def _metric(self, name: str | None) -> str:
        name = name or ("rouge2" if "rouge2" in self.metrics else self.metrics[0])
        check_choice("metric", name, self.metrics)
        return name


def describe_budget(budget: Budget) -> Message:
    return Message(f"table_budget_{budget.measure}", n=budget.amount)


def percent(estimate: Estimate) -> str:
    return "{:.1f} ({:.1f}–{:.1f})".format(*(100 * value for value in estimate))


def signed(difference: Difference) -> str:
    """
    >>> signed(Difference(0.021, -0.004, 0.046, 0.0931))
    '+2.1 (−0.4, +4.6), p = 0.093'
    """
    return f"{_points(difference)}, {_p_value(difference)}"


def _points(difference: Difference) -> str:
    mean, low, high = (100 * value for value in difference[:3])
    return f"{mean:+z.1f} ({low:+z.1f}, {high:+z.1f})".replace("-", "−")


def _p_value(difference: Difference) -> str:
    return "p < 0.001" if difference.p < 0.001 else f"p = {difference.p:.3f}"
