"""The objectives that greedy and exact selection maximise.

In each, the weight of sentence i says how much it matters that i is covered. The papers
have the `uniform` weight.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse

from summarizer.arrays import Floats, Ints, inverse
from summarizer.selection.submodular import Diversity, FacilityLocation, Objective, Saturating, Sum
from summarizer.similarity.matrix import Similarity
from summarizer.table import Entry
from summarizer.text.terms import Terms

_MAX_COVERED = 1000
_MAX_CLUSTERS = 200


@dataclass(frozen=True)
class Ingredients:
    """What an objective may be built from. `weights` have mean 1.

    `relevance` runs from 0 to 1 with a query, and is 1 without. It scales what a pick adds to a
    sum, since anything vaguely similar would otherwise cover the sentences that answer.
    """

    terms: Terms
    similarity: Similarity
    weights: Floats
    relevance: Floats
    settings: Mapping[str, Any]  # those that the objective's Entry uses


def plain_coverage(given: Ingredients) -> Objective:
    """Σᵢ Cᵢ(S), where Cᵢ(S) = Σ_{j∈S} wᵢⱼ. It is modular: nothing discourages repetition."""
    each = (given.similarity.dot(given.weights) * given.relevance)[:, None]
    return Saturating(each, caps=each.sum(axis=0), worth=np.ones(1))


def saturated_coverage(given: Ingredients) -> Objective:
    """L(S) = Σᵢ min(Cᵢ(S), α·Cᵢ(V)), from Lin & Bilmes 2011. By default α = 6/N, at most 1/2.

    Departure: in a text of over 1,000 sentences, i runs over an even sample of 1,000, which
    keeps the cost linear. Every sentence can still be picked.
    """
    return _saturated(given, *_covered(given))


def coverage_and_diversity(given: Ingredients) -> Objective:
    """L(S) + γ·R(S), R(S) = Σₖ √(Σ_{j∈S∩Pₖ} rⱼ), from Lin & Bilmes 2011.

    rⱼ is the mean similarity of j to the text, and Pₖ are N/5 clusters (at most 200).

    Departure: what j contributes is scaled by its length over the mean length, up to 2. A
    cosine ignores length, so the true optimum of the paper's F is a heap of tiny sentences;
    the paper avoids it through a greedy rule that has no guarantee.
    """
    covered, amounts = _covered(given)
    lengths = np.maximum(given.terms.document.words.lengths, 1)
    substance = np.minimum(lengths / lengths.mean(), 2)
    rewards = substance * given.relevance * given.similarity.dot(given.weights) / len(lengths)
    diversity = Diversity(
        _clusters(covered, amounts), given.settings["gamma"] ** 2 * np.maximum(rewards, 0)
    )
    amounts *= substance[:, None]
    return Sum(_saturated(given, covered, amounts), diversity)


def facility_location(given: Ingredients) -> Objective:
    """Σᵢ max_{j∈S} wᵢⱼ: a sentence is served by its closest pick (Cornuéjols et al. 1977)."""
    return FacilityLocation(given.similarity, given.weights)


def concept_coverage(given: Ingredients) -> Objective:
    """The worth of the distinct words and bigrams in S (Filatova & Hatzivassiloglou 2004;
    Gillick & Favre 2009).

    A bigram counts if one of its words is a term. A concept is worth the weights of the
    sentences that hold it. Among three or more documents each votes once, which is Gillick's
    document frequency. Departure: a concept with a single vote is discounted, not dropped, so
    that short texts work too.
    """
    pairs, has_term = given.terms.pairs.holds, given.terms.pairs.terms > 0
    holds = sparse.hstack([given.terms.counts.sign(), pairs[:, has_term].tocsr()], format="csr")
    voter = given.terms.document.source_of
    if voter[-1] < 2:
        worth, votes = holds.T @ given.weights, holds.sum(axis=0)
    else:
        by_voter = sparse.csr_array((np.ones(len(voter)), (voter, np.arange(len(voter)))))
        votes = (by_voter @ holds).sign().sum(axis=0)
        worth = votes * (holds.T @ given.weights) * inverse(holds.sum(axis=0))
    worth[votes < 2] *= 0.1
    worth[: len(given.terms.names)] *= 0.5
    holds.data *= np.repeat(given.relevance, np.diff(holds.indptr))
    return Saturating(holds, caps=np.ones(len(worth)), worth=worth)


def _covered(given: Ingredients) -> tuple[Ints, Floats]:
    """The sentences to be covered, and how much each sentence (a row) covers each of them."""
    size = len(given.weights)
    covered = np.linspace(0, size - 1, min(size, _MAX_COVERED)).round().astype(np.int64)
    return covered, np.ascontiguousarray(given.similarity.rows(covered).T)


def _saturated(given: Ingredients, covered: Ints, amounts: Floats) -> Objective:
    size = len(amounts)
    alpha = min(0.5, 6 / size) if given.settings["alpha"] is None else given.settings["alpha"]
    worth = given.weights[covered] * size / len(covered)
    caps = alpha * amounts.sum(axis=0)
    amounts *= given.relevance[:, None]
    return Saturating(amounts, caps, worth)


def _clusters(covered: Ints, amounts: Floats) -> Ints:
    """Spherical k-means on the similarities, from evenly spaced seeds so that it is repeatable."""
    count = min(_MAX_CLUSTERS, max(1, round(len(amounts) / 5)))
    among = amounts[covered]
    centres = np.zeros((len(covered), count))
    centres[np.linspace(0, len(covered) - 1, count).astype(int), np.arange(count)] = 1
    for _ in range(5):
        closeness = among @ centres
        lengths = np.sqrt((centres * closeness).sum(axis=0))
        fitted = centres * inverse(lengths)
        centres = np.eye(count)[np.round(closeness * inverse(lengths), 10).argmax(axis=1)]
    return np.round(amounts @ fitted, 10).argmax(axis=1)


OBJECTIVES: dict[str, Entry[Callable[[Ingredients], Objective]]] = {
    "plain": Entry(plain_coverage),
    "saturated": Entry(saturated_coverage, uses=("alpha",), limit=30_000),
    "diversity": Entry(coverage_and_diversity, uses=("alpha", "gamma"), limit=30_000),
    "facility-location": Entry(facility_location, limit=10_000),
    "concepts": Entry(concept_coverage, uses=("pos",)),
}
