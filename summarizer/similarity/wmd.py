"""Word Mover's Distance (Kusner et al. 2015): how far one sentence's words travel to another's."""

from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array

from summarizer.arrays import Floats, Ints
from summarizer.errors import SummarizerError
from summarizer.extras import progress
from summarizer.similarity.matrix import Explicit
from summarizer.similarity.vectors import word_vectors
from summarizer.text.terms import Terms

# Unrelated unit vectors are √2 apart. docs/semantic.md has the measurements behind this value.
REACH = 1.2
_MAX_WORDS = 25_000

Bag = tuple[Ints, Floats]  # a sentence's words, and the share of it that each is


def similarity(terms: Terms, model: str | None) -> Explicit:
    """max(0, 1 − distance / REACH). Pairs that are provably out of reach are never solved."""
    counts, vectors = word_vectors(terms, model, "wmd")
    if counts.nnz > _MAX_WORDS:
        raise SummarizerError("too_long_to_move", words=counts.nnz, limit=_MAX_WORDS)
    return Explicit(np.maximum(1 - distances(counts, vectors, REACH) / REACH, 0))


def distances(counts: csr_array, vectors: Floats, reach: float = np.inf) -> Floats:
    """The distance between every two rows of `counts`, for word vectors of length 1.

    It is infinite for a sentence without words, and where a lower bound is `reach` or more.
    """
    from ot import emd

    bags = _bags(counts)
    bounds = lower_bounds(counts, vectors)
    result = np.full(bounds.shape, np.inf)
    for i in progress(range(len(bags)), "Moving words"):
        words, shares = bags[i]
        from_here = _word_distances(words, vectors)
        for j in np.flatnonzero(bounds[i, : i + 1] < reach).tolist():
            other_words, other_shares = bags[j]
            costs = from_here.take(other_words, axis=1)
            flow = emd(shares, other_shares, costs, 10**7, center_dual=False, check_marginals=False)
            result[i, j] = result[j, i] = np.vdot(flow, costs)
    return result


def lower_bounds(counts: csr_array, vectors: Floats) -> Floats:
    """The greater of the paper's two bounds (section 4.1), for all pairs at once.

    One is the distance between the sentences' mean vectors. The other, relaxed WMD, lets
    every word go to its nearest word in the other sentence, however many go there.
    """
    from scipy.spatial.distance import cdist

    totals = counts.sum(axis=1)
    shares = csr_array(counts / np.maximum(totals, 1)[:, None])
    relaxed = np.full((len(totals), len(totals)), np.inf)
    for i, (words, _) in enumerate(_bags(counts)):
        if len(words):
            relaxed[i] = shares @ _word_distances(words, vectors).min(axis=0)
    means = shares @ vectors
    return np.maximum.reduce([relaxed, relaxed.T, cdist(means, means)])


def _bags(counts: csr_array) -> list[Bag]:
    rows = (slice(start, end) for start, end in pairwise(counts.indptr))
    return [(counts.indices[row], counts.data[row] / counts.data[row].sum()) for row in rows]


def _word_distances(words: Ints, vectors: Floats) -> Floats:
    """From the given words to all words: ‖x − y‖ = √(2 − 2·x·y) for unit vectors."""
    squares = 2 - 2 * (vectors[words] @ vectors.T)
    squares[np.arange(len(words)), words] = 0
    return np.sqrt(np.where(squares > 1e-12, squares, 0))  # the root would magnify rounding
