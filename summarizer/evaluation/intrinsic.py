"""Measures of a summary that need no reference. Each runs from 0 to 1."""

from collections.abc import Sequence

import numpy as np

from summarizer.arrays import Floats, scaled
from summarizer.similarity.matrix import Similarity
from summarizer.text.terms import Terms


def coverage(terms: Terms, picks: Sequence[int]) -> float:
    """The share of the text's term occurrences whose term is in the summary."""
    totals = terms.counts.sum(axis=0)
    return float(totals[np.unique(terms.counts[list(picks)].indices)].sum() / max(totals.sum(), 1))


def redundancy(similarity: Similarity, picks: Sequence[int]) -> float:
    """The mean similarity of each pick to the other pick that it resembles most."""
    closest = []
    for pick in picks:
        others = [other for other in picks if other != pick]
        closest.append(similarity.unit_rows(np.array([pick]))[0, others].max(initial=0))
    return float(np.mean(closest))


def representativeness(weights: Floats, picks: Sequence[int]) -> float:
    """The mean weight of the picks, the heaviest sentence being 1."""
    return float(scaled(weights)[list(picks)].mean())


def agreement(first: Sequence[int], second: Sequence[int]) -> float:
    """The share of the sentences picked by either that both picked (Jaccard)."""
    return len({*first} & {*second}) / len({*first} | {*second})
