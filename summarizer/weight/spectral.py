"""Centralities that need only the product W·v, and so run in linear time."""

from collections import deque
from collections.abc import Iterator

import numpy as np

from summarizer.arrays import Floats, inverse
from summarizer.similarity.matrix import Explicit, Similarity

FOLLOW = 0.85
_MAX_ITERATIONS = 1000
_SMALL = 100  # up to here a dense product is quicker than the overhead of a sparse one


def degree(graph: Similarity) -> Floats:
    """The sum of a sentence's links (Erkan & Radev 2004, section 3.1). Isolated: 0."""
    return graph.dot(np.ones(len(graph)))


def centroid(similarity: Similarity) -> Floats:
    """The cosine between a sentence and the mean of all sentences (Radev et al. 2004).

    With W = X·Xᵀ that is (W·1)ᵢ / √(Wᵢᵢ · 1ᵀW·1), which extends it to any similarity.
    Departure: no word is cut from the centroid. An isolated sentence keeps the small share
    that it adds to the mean itself; one with no terms scores 0.
    """
    totals = degree(similarity)
    lengths = np.where(similarity.diagonal > 0, similarity.diagonal, 1)
    return totals * inverse(np.sqrt(lengths * totals.sum()))


def pagerank_steps(graph: Similarity, follow: float = FOLLOW) -> Iterator[Floats]:
    """Every iterate of p ← (1−d)/N + d·Bᵀp, from the uniform start (Erkan & Radev 2004, eq. 8).

    B is W with its rows scaled to sum to 1, and d is the chance of following a link. From a
    sentence without links the walk jumps anywhere, so such a sentence gets the least score,
    in the same proportion as TextRank's 0.15. It stops when the scores move by less than
    N·1e-10 in all.
    """
    size = len(graph)
    if size <= _SMALL:
        graph = Explicit(graph.dense())
    share = inverse(degree(graph))
    scores = np.full(size, 1 / size)
    yield scores
    for _ in range(_MAX_ITERATIONS):
        followed = follow * graph.dot(scores * share)
        previous, scores = scores, followed + (1 - followed.sum()) / size
        yield scores
        if np.abs(scores - previous).sum() < size * 1e-10:
            return


def pagerank(graph: Similarity) -> Floats:
    """The limit of `pagerank_steps`. The scores sum to 1."""
    return deque(pagerank_steps(graph), maxlen=1)[0]


def eigenvector(graph: Similarity) -> Floats:
    """The leading eigenvector of W (Bonacich 1972), of length 1 on a connected graph.

    Departure: the textbook vector is 0 outside one component, which would silence a second
    theme. Here each component has its own, scaled by its eigenvalue and the root of its
    size, both relative to the whole. Isolated: 0. Each step averages v with W·v, so that
    bipartite graphs converge too.
    """
    component = graph.components()

    def norms(vector: Floats) -> Floats:
        return np.sqrt(np.bincount(component, vector**2))[component]

    root_size = norms(np.ones(len(graph)))
    vector = 1 / root_size
    for _ in range(_MAX_ITERATIONS):
        product = graph.dot(vector)
        eigenvalue = norms(product)
        averaged = 0.2 * vector + 0.8 * product * inverse(eigenvalue)
        previous, vector = vector, averaged / norms(averaged)
        if np.abs(vector - previous).max() < 1e-11:
            break
    if eigenvalue.max() == 0:
        return eigenvalue
    return vector * eigenvalue / eigenvalue.max() * root_size / np.sqrt(len(graph))
