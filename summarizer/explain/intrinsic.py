"""Measures of a summary that need no reference. Each runs from 0 to 1."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from summarizer.arrays import Floats, scaled
from summarizer.similarity.matrix import Similarity
from summarizer.text.terms import Terms

_GROUP = 1500  # picks are compared two groups at a time, which bounds the memory


def coverage(terms: Terms, picks: Sequence[int]) -> float:
    """The share of the text's term occurrences whose term is in the summary."""
    totals = terms.counts.sum(axis=0)
    return float(totals[np.unique(terms.counts[list(picks)].indices)].sum() / max(totals.sum(), 1))


def redundancy(similarity: Similarity, picks: Sequence[int]) -> float:
    """The mean similarity of each pick to the other pick that it resembles most."""
    chosen = np.array(picks)
    closest = np.zeros(len(chosen))
    groups = np.array_split(np.arange(len(chosen)), len(chosen) // _GROUP + 1)
    for pair in combinations(groups, min(2, len(groups))):
        members = np.concatenate(pair)
        block = similarity.among(chosen[members])
        np.fill_diagonal(block, 0)
        closest[members] = np.maximum(closest[members], block.max(axis=1))
    return float(closest.mean())


def representativeness(weights: Floats, picks: Sequence[int]) -> float:
    """The mean weight of the picks, the heaviest sentence being 1."""
    return float(scaled(weights)[list(picks)].mean())


def agreement(first: Sequence[int], second: Sequence[int]) -> float:
    """The share of the sentences picked by either that both picked (Jaccard)."""
    return len({*first} & {*second}) / len({*first} | {*second})
