"""The learned weight: a linear score over readable features, after Edmundson (1969).

Departures: the coefficients are fitted (benchmarks/fit.py), and what position is worth depends
on the kind of text (genre.py).
"""

import tomllib
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from summarizer.arrays import Floats
from summarizer.similarity.matrix import Similarity
from summarizer.text.document import Document
from summarizer.text.terms import Terms
from summarizer.weight.features import features

MODEL = Path(__file__).with_suffix(".toml")
_NOTABLE = 0.15  # the least part of a score that is worth naming as a reason


@cache
def coefficients() -> dict[str, float]:
    model = tomllib.loads(MODEL.read_text(encoding="utf-8"))
    return model["fitted"] | model["fixed"]


@dataclass(frozen=True, eq=False)
class Scoring:
    document: Document
    columns: dict[str, Floats]
    weights: Floats

    @cached_property
    def lifts(self) -> list[list[str]]:
        """For each sentence, the three features that do most to lift it above the average one.

        The names are keys of learned.toml with a positive coefficient, the strongest first.
        """
        names = [name for name, coefficient in coefficients().items() if coefficient > 0]
        parts = np.column_stack([coefficients()[name] * self.columns[name] for name in names])
        parts -= parts[self.document.pickable].mean(axis=0)
        order = np.argsort(-parts, axis=1, kind="stable")[:, :3]
        order[np.take_along_axis(parts, order, axis=1) < _NOTABLE] = -1
        return [[names[k] for k in row if k >= 0] for row in order.tolist()]


def score(terms: Terms, graph: Similarity) -> Scoring:
    columns = features(terms, graph)
    return Scoring(terms.document, columns, weigh(terms.document, columns, coefficients()))


def weigh(document: Document, columns: dict[str, Floats], model: dict[str, float]) -> Floats:
    """exp(score / 3): a gentle scale, on which MMR's penalty can outweigh a near-repeat.

    A sentence that is both short and in the lower half weighs 0: it could only be padding.
    """
    score = np.array(list(model.values())) @ np.array([columns[name] for name in model])
    lengths, among = document.words.lengths, document.pickable
    short = lengths < min(0.6 * np.median(lengths[among]), 14)
    padding = short & (score < np.median(score[among]))
    return np.where(padding, 0, np.exp(score / 3))


def reasons(terms: Terms, graph: Similarity) -> list[list[str]]:
    return score(terms, graph).lifts
