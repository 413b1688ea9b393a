"""The classic weights that look at word counts alone."""

import numpy as np

from summarizer.arrays import Floats, inverse
from summarizer.text.terms import Terms

_WIDEST_GAP = 4
_SIGNIFICANT_SHARE = 0.1
_MOST_TOPICS = 10
_DENSE = 200


def luhn(terms: Terms) -> Floats:
    """A sentence's best cluster: (its significant words)² / its length (Luhn 1958).

    A cluster has at most four other words between one significant word and the next.
    Departure: Luhn leaves the cut-offs open. Here the most frequent tenth of the terms are
    significant, if they occur more than once.
    """
    words, scores = terms.document.words, np.zeros(len(terms.document))
    totals = terms.counts.sum(axis=0)
    if not totals.any():
        return scores
    least = max(2, np.quantile(totals, 1 - _SIGNIFICANT_SHARE))
    spelled = words.spelled[words.ids]
    significant = np.append(totals >= least, False)[terms.ids[spelled]]  # -1 is no term
    places = np.flatnonzero(significant)
    owners = words.owners[spelled][places]
    opens = (np.diff(places, prepend=0) > _WIDEST_GAP + 1) | (np.diff(owners, prepend=-1) > 0)
    first, last = np.flatnonzero(opens), np.flatnonzero(np.roll(opens, -1))
    np.maximum.at(
        scores, owners[first], (last - first + 1) ** 2 / (places[last] - places[first] + 1)
    )
    return scores


def lsa(terms: Terms) -> Floats:
    """√Σₖ σₖ²·uᵢₖ², a sentence's length among the main topics (Steinberger & Ježek 2004).

    The topics are the singular vectors of the sentence × term matrix whose σ is at least half the
    largest. Departures: the entries are tf·idf, and at most ten topics count.
    """
    matrix = terms.counts.multiply(terms.idf).tocsr()
    if matrix.nnz == 0:
        return np.zeros(len(terms.document))
    if min(matrix.shape) <= _DENSE:
        vectors, sigma, _ = np.linalg.svd(matrix.toarray(), full_matrices=False)
    else:
        from scipy.sparse.linalg import svds  # slow to import, seldom needed

        vectors, sigma, _ = svds(matrix, _MOST_TOPICS, rng=0)
    topics = np.argsort(-sigma)[:_MOST_TOPICS]
    topics = topics[sigma[topics] >= sigma.max() / 2]
    return np.round(np.linalg.norm(vectors[:, topics] * sigma[topics], axis=1), 9)


def frequency(terms: Terms) -> Floats:
    """The mean probability, in this text, of a sentence's terms (Nenkova & Vanderwende 2005).

    Departure: SumBasic squares the probabilities of a pick's words so as not to repeat them.
    The preset leaves that job to MMR.
    """
    totals = terms.counts.sum(axis=0)
    return terms.counts @ (totals / max(totals.sum(), 1)) * inverse(terms.counts.sum(axis=1))
