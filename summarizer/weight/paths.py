"""Centralities of the paths through the graph. They need the whole matrix."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from summarizer.arrays import Floats, Ints, inverse
from summarizer.similarity.matrix import Similarity, WithoutLoops

_TIE = 1e-10


def betweenness(graph: Similarity) -> Floats:
    """The share of shortest paths that pass through a sentence (Freeman 1977; Brandes 2001).

    A link's length is 1 / similarity. Equally short paths share the credit, and pairs with
    no path count for nothing. Isolated: 0.
    """
    from scipy.sparse.csgraph import dijkstra  # slow to import, seldom needed

    size = len(graph)
    lengths = inverse(WithoutLoops(graph).dense())
    scores = np.zeros(size)
    for first in range(0, size, 16):
        # Small batches let other threads run, and each one shortens the list of links:
        # a link that is longer than another way between its ends is on no shortest path.
        sources = np.arange(first, min(first + 16, size))
        tails, heads = np.nonzero(lengths)
        link_lengths = lengths[tails, heads]
        distances = dijkstra(csr_array(lengths), indices=sources)
        for source, distance in zip(sources.tolist(), distances, strict=True):
            distance_or_nan = np.where(np.isinf(distance), np.nan, distance)
            slack = distance_or_nan[tails] + link_lengths - distance_or_nan[heads]
            on_path = np.flatnonzero(slack < _TIE * link_lengths)
            scores += _dependencies(source, tails[on_path], heads[on_path], size)
            detours = lengths[source] > distance * (1 + _TIE)
            lengths[source, detours] = lengths[detours, source] = 0
    return scores / max(1, (size - 1) * (size - 2))


def _dependencies(source: int, tails: Ints, heads: Ints, size: int) -> Floats:
    """Brandes's δ for one source, given the links tail → head of its shortest paths."""
    paths = np.zeros(size)
    arriving: NDArray[Any] = np.bincount([source], minlength=size).astype(float)
    while arriving.any():  # one more link each time round
        paths += arriving
        arriving = np.bincount(heads, arriving[tails], size)
    share = paths[tails] / paths[heads]
    dependency = np.zeros(size)
    returning: NDArray[Any] = np.ones(size)
    while returning.any():
        returning = np.bincount(tails, share * returning[heads], size)
        dependency += returning
    dependency[source] = 0
    return dependency


def information(graph: Similarity) -> Floats:
    """1 / Σⱼ Rᵢⱼ, R being resistance when links conduct (Stephenson & Zelen 1989).

    Departure: resistance between components is infinite, so each is solved alone and scaled
    by the square of the share of the text that it reaches, as Wasserman & Faust 1994 do for
    closeness. Isolated: 0.
    """
    matrix = WithoutLoops(graph).dense()
    component = graph.components()
    scores = np.zeros(len(graph))
    for number in np.flatnonzero(np.bincount(component) > 1):
        members = np.flatnonzero(component == number)
        size = len(members)
        links = matrix[np.ix_(members, members)]
        laplacian = np.diag(links.sum(axis=1)) - links
        potential = np.linalg.inv(laplacian + 1 / size).diagonal() - 1 / size
        resistance = size * potential + potential.sum()
        scores[members] = ((size - 1) / (len(graph) - 1)) ** 2 / resistance
    return scores
