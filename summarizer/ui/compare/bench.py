"""A corpus that a visitor has opened, with the scores computed on it so far."""

import time
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

from summarizer.budget import Budget
from summarizer.evaluation.contenders import Contender
from summarizer.evaluation.corpus import Item
from summarizer.evaluation.results import Evaluation
from summarizer.evaluation.runner import Outcome, score_item
from summarizer.evaluation.trial import DEFAULT_METRICS
from summarizer.memo import Memo

_KEPT = 40  # columns, beyond those in use
_REPORT_EVERY = 0.05  # seconds

# Each name's contender, and a key that says all on which its summaries depend.
Field = Mapping[str, tuple[Hashable, Contender]]


@dataclass(eq=False)
class Bench:
    """Scores are kept by contender, so a new method is run alone and a stopped run goes on."""

    name: str
    items: list[Item]
    paused: bool = False
    id: str = field(default_factory=lambda: uuid4().hex)
    memo: Memo = field(default_factory=Memo)

    def _columns(self, entered: Field) -> dict[str, list[Outcome]]:
        keep = _KEPT + len(entered)
        return {
            name: self.memo.get("column", key, list, keep) for name, (key, _) in entered.items()
        }

    def done(self, entered: Field) -> int:
        """How many items every one of these contenders has been scored on."""
        return min(map(len, self._columns(entered).values()))

    def advance(self, entered: Field, progress: Callable[[int], Any]) -> None:
        """Score what is missing. `progress` may raise, and nothing is then lost."""
        columns, reported = self._columns(entered), 0.0
        for position in range(self.done(entered), len(self.items)):
            if time.monotonic() - reported > _REPORT_EVERY:
                progress(position)
                reported = time.monotonic()
            missing = {name: entered[name][1] for name in columns if len(columns[name]) == position}
            for name, outcome in score_item(missing, DEFAULT_METRICS, self.items[position]).items():
                columns[name][position:] = [outcome]  # two names may share one column

    def evaluation(self, entered: Field, score: str, budget: Budget) -> Evaluation:
        """Of the items that are done."""
        columns, done = self._columns(entered), self.done(entered)

        def conclude() -> Evaluation:
            results = [{name: each[i] for name, each in columns.items()} for i in range(done)]
            return Evaluation(self.items[:done], results, list(DEFAULT_METRICS), score, 0, budget)

        keys = tuple((name, key) for name, (key, _) in entered.items())
        return self.memo.get("evaluation", (keys, done, score), conclude, keep=3)
