"""How close greedy comes to the optimum: python -m benchmarks.optimality DATA"""

import sys
from dataclasses import replace
from pathlib import Path
from statistics import mean

from benchmarks.corpora import BUDGETS, items
from summarizer.evaluation.tables import markdown
from summarizer.methods import configure
from summarizer.pipeline import Pipeline
from summarizer.text.document import analyse


def shares(data: Path, method: str) -> list[str]:
    """Where the exact selection runs out of time, its upper bound stands in for the optimum."""
    reached, certified = [], []
    for corpus, budget in BUDGETS.items():
        settings = replace(configure(method, time_limit=3), budget=budget)
        for item in items(data, corpus, 8):
            pipeline = Pipeline(analyse(item.documents, item.lang))
            greedy = pipeline.run(settings)
            best = pipeline.run(replace(settings, selection="exact"))
            reached.append(greedy.value / best.upper_bound)
            certified.append(greedy.value / greedy.upper_bound)
    return [f"{share:.1%}" for share in (mean(reached), min(reached), mean(certified))]


if __name__ == "__main__":
    rows = [[method, *shares(Path(sys.argv[1]), method)] for method in ("submodular", "coverage")]
    print(markdown([["method", "mean", "worst", "mean certificate"], *rows]), end="")
