"""Thinning the graph: keep only the links above a threshold."""

import numpy as np
from scipy import sparse

from summarizer.errors import SummarizerError
from summarizer.similarity.matrix import Explicit, Similarity, WithoutLoops

MAX_SENTENCES = 20_000
_MAX_LINKS = 30_000_000
_PAPER_THRESHOLD = 0.1


def apply_threshold(similarity: Similarity, threshold: float, weighted: bool) -> Explicit:
    """Link the pairs with sim > threshold (Erkan & Radev 2004, algorithm 3).

    Links count 1 each or, if `weighted`, keep their similarity: then the threshold is a
    noise floor.
    """
    size = len(similarity)
    values, columns, degrees = [], [], [np.zeros(1, np.int64)]
    links = 0
    for block in similarity.blocks():
        cells = np.flatnonzero(block > threshold)
        links += len(cells)
        if links > _MAX_LINKS:
            raise SummarizerError("too_many_links", limit=_MAX_LINKS)
        values.append(block.ravel()[cells] if weighted else np.ones(len(cells)))
        columns.append((cells % size).astype(np.int32))
        degrees.append(np.bincount(cells // size, minlength=len(block)))
    offsets = np.concatenate(degrees).cumsum(dtype=np.int32)
    matrix = (np.concatenate(values), np.concatenate(columns), offsets)
    return Explicit(sparse.csr_array(matrix, shape=(size, size)))


def choose_threshold(similarity: Similarity) -> float:
    """A threshold that leaves a useful graph on this text.

    It is the paper's 0.1, lowered if that would keep under two links a sentence, and raised
    if it would link over two thirds of all pairs. The strongest link always survives.
    """
    size = len(similarity)
    graph = WithoutLoops(similarity)
    linked = np.flatnonzero(graph.dot(np.ones(size)))
    if len(linked) == 0:
        return 0.0
    sample = linked[:: len(linked) // 200 + 1]
    rows = graph.rows(sample)
    strengths = np.sort(rows[rows > 0])[::-1]

    def keeping(links_each: int) -> float:
        """The highest threshold that keeps this many links a sentence."""
        weakest = strengths[min(links_each * len(sample), len(strengths)) - 1]
        return float(weakest) * (1 - 1e-9)

    return min(keeping(2), max(_PAPER_THRESHOLD, keeping(max(2, 2 * size // 3))))
