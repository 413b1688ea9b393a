"""ROUGE-2 recall of every preset, beside random, lead, the oracle and sumy.

python -m benchmarks.quality DATA [--sumy]
"""

import argparse
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import mean

from benchmarks.corpora import BUDGETS, MOST_ITEMS, QUERY_BUDGET, QUERY_CORPUS, items, recalls
from summarizer.budget import Budget
from summarizer.evaluation.contenders import Contender, at_random, lineup
from summarizer.evaluation.corpus import Item
from summarizer.evaluation.tables import markdown
from summarizer.methods import METHODS, Settings, configure, split_names

DRAWS = [f"random {seed}" for seed in range(10)]  # one draw alone can be a point off


def contenders(methods: list[str], budget: Budget, sumy: bool = False) -> dict[str, Contender]:
    common = Settings(budget=budget)
    ours = lineup({name: replace(configure(name), budget=budget) for name in methods}, common)
    ours |= {name: partial(at_random, common, seed) for seed, name in enumerate(DRAWS)}
    if not sumy:
        return ours
    from benchmarks.peers import SUMY, sumy_contender

    oracle = ours.pop("oracle")
    theirs = {f"sumy {name}": partial(sumy_contender, name, common) for name in SUMY}
    return ours | theirs | {"oracle": oracle}


def means(contenders: dict[str, Contender], sample: list[Item], jobs: int) -> dict[str, float]:
    scores = {name: each.mean() for name, each in recalls(contenders, sample, jobs).items()}
    scores["random"] = mean(map(scores.pop, DRAWS))
    return scores


def table(columns: dict[str, dict[str, float]]) -> str:
    methods = next(iter(columns.values()))
    rows = [[name, *(f"{scores[name]:.1f}" for scores in columns.values())] for name in methods]
    return markdown([["method", *columns], *rows])


def summaries(args: argparse.Namespace) -> str:
    columns = {}
    for corpus, budget in BUDGETS.items():
        compared = contenders(args.method, budget, args.sumy)
        columns[corpus] = means(compared, items(args.data, corpus, args.limit), args.jobs)
    overall = {name: mean(scores[name] for scores in columns.values()) for name in columns[corpus]}
    return table(columns | {"mean": overall})


def queries(args: argparse.Namespace) -> str:
    asked = items(args.data, QUERY_CORPUS, args.limit)
    samples = {"without the query": [replace(i, query=None) for i in asked], "with it": asked}
    compared = contenders(args.method, QUERY_BUDGET)
    return table({name: means(compared, sample, args.jobs) for name, sample in samples.items()})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with corpora/")
    parser.add_argument("--sumy", action="store_true", help="add sumy's methods, which are slow")
    parser.add_argument(
        "--method", type=split_names, default=list(METHODS), help="default: all presets"
    )
    parser.add_argument("--limit", type=int, default=MOST_ITEMS, help="items of each corpus")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    print("ROUGE-2 recall in percent\n", summaries(arguments), sep="\n", flush=True)
    print(f"{QUERY_CORPUS}, {QUERY_BUDGET.amount} {QUERY_BUDGET.measure}\n")
    print(queries(arguments), end="")
