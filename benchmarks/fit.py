"""Fit the learned weight, and score it on documents and genres that the fit has not seen.

python -m benchmarks.fit DATA [--write]
"""

import argparse
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from benchmarks.corpora import BUDGETS, items
from summarizer.arrays import Floats
from summarizer.budget import knapsack
from summarizer.evaluation.corpus import Item
from summarizer.evaluation.oracle import recall_objective
from summarizer.evaluation.rouge import rouge
from summarizer.evaluation.tables import markdown
from summarizer.methods import configure
from summarizer.pipeline import Pipeline
from summarizer.selection.ranked import mmr
from summarizer.summary import Summary
from summarizer.text.document import analyse
from summarizer.weight.features import features
from summarizer.weight.learned import MODEL, weigh

AUTO = configure("auto")
FITTED, FIXED = tomllib.loads(MODEL.read_text(encoding="utf-8")).values()
# The news corpus would load all its preference for the lead on `first`. So `news_lead` takes
# part in the fit, and then gives way to its fixed value.
NAMES = [*FITTED, "news_lead"]
GENRES = {"ja_jnlp": "papers", "en_acl_papers": "papers"}  # every other corpus is its own
FOLDS = 5
RIDGE = 0.01

Model = dict[str, float]


@dataclass
class Example:
    corpus: str
    fold: int
    item: Item

    def __post_init__(self) -> None:
        self.pipeline = Pipeline(document := analyse(self.item.documents, self.item.lang))
        self.knapsack = knapsack(document, BUDGETS[self.corpus])
        evidence = self.pipeline.evidence(AUTO)
        self.columns = features(evidence.terms, evidence.graph)
        objective = recall_objective(document, self.item.references)
        fits = np.flatnonzero(self.knapsack.candidates())
        gains = objective.gains(objective.state(()), fits)
        self.rows = np.column_stack([self.columns[name] for name in NAMES])[fits]
        self.merit = (gains / (document.words.lengths[fits] + 8)) ** 2

    def recall(self, model: Model) -> float:
        """The ROUGE-2 recall of `auto` under these coefficients, in percent."""
        document = self.pipeline.document
        weights = weigh(document, self.columns, model)
        steps = mmr(
            weights, self.pipeline.similarity_to(AUTO), self.knapsack, AUTO.mmr_lambda
        ).steps
        text = Summary(document, AUTO, weights, steps).text
        return 100 * rouge(text, self.item.references, self.item.lang, pool=True)["rouge2"].recall


def fit(examples: list[Example]) -> Model:
    """ListNet (Cao et al. 2007): within each document, the softmax of the scores should match
    the sentences' shares of squared ROUGE-2 gain per word. Every corpus counts the same.
    """
    examples = [example for example in examples if example.merit.any()]
    corpora = [example.corpus for example in examples]
    say = np.array([1 / corpora.count(corpus) for corpus in corpora]) / len(set(corpora))
    owner = np.repeat(np.arange(len(examples)), [len(example.merit) for example in examples])
    rows = np.vstack([example.rows for example in examples])
    target = np.concatenate([e.merit / e.merit.sum() for e in examples]) * say[owner]

    def loss_and_gradient(coefficients: Floats) -> tuple[float, Floats]:
        scores = rows @ coefficients
        totals = np.bincount(owner, np.exp(scores))
        loss = say @ np.log(totals) - target @ scores + RIDGE * coefficients @ coefficients / 2
        predicted = np.exp(scores) * (say / totals)[owner]
        return loss, rows.T @ (predicted - target) + RIDGE * coefficients

    best = minimize(loss_and_gradient, np.zeros(len(NAMES)), jac=True, method="L-BFGS-B").x
    return dict(zip(NAMES, best.round(2).tolist(), strict=True)) | FIXED


def held_out(examples: list[Example], groups: list[object]) -> list[str]:
    """Each corpus's mean recall and the mean of those, each group being left out in its turn."""
    models = {
        left_out: fit([e for e, group in zip(examples, groups, strict=True) if group != left_out])
        for left_out in set(groups)
    }
    recalls = np.array([e.recall(models[g]) for e, g in zip(examples, groups, strict=True)])
    means = [recalls[[e.corpus == corpus for e in examples]].mean() for corpus in BUDGETS]
    return [f"{mean:.1f}" for mean in (*means, np.mean(means))]


def write(model: Model) -> None:
    text = MODEL.read_text(encoding="utf-8")
    for name in FITTED:
        text = re.sub(rf"^{name} = \S+", f"{name} = {model[name]}", text, flags=re.MULTILINE)
    MODEL.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with corpora/")
    parser.add_argument("--write", action="store_true", help=f"update {MODEL.name}")
    args = parser.parse_args()
    everything = [
        Example(corpus, number % FOLDS, item)
        for corpus in BUDGETS
        for number, item in enumerate(items(args.data, corpus))
    ]
    if args.write:
        write(fit(everything))
    by_fold = held_out(everything, [e.fold for e in everything])
    by_genre = held_out(everything, [GENRES.get(e.corpus, e.corpus) for e in everything])
    table = [["auto, unseen documents", *by_fold], ["auto, unseen genre", *by_genre]]
    print(markdown([["ROUGE-2 recall", *BUDGETS, "mean"], *table]))
