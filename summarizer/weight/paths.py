"""Centralities of the paths through the graph. They need the whole matrix."""

from itertools import count

import numpy as np

from summarizer.arrays import Floats, Ints, inverse
from summarizer.similarity.matrix import Similarity, WithoutLoops

_TIE = 1 + 1e-10
_FIRST_LINKS = 14


def betweenness(graph: Similarity) -> Floats:
    """The share of shortest paths that pass through a sentence (Freeman 1977; Brandes 2001).

    A link's length is 1 / similarity. Equally short paths share the credit, and pairs with
    no path count for nothing. Isolated: 0. All sources go through Brandes's two passes together,
    each at its nearest sentence first, then at its second nearest, and so on.
    """
    size = len(graph)
    lengths = inverse(WithoutLoops(graph).dense())
    lengths[lengths == 0] = np.inf
    distances = _distances(lengths)
    nearest = distances.argsort()
    steps = _shortest_steps(lengths, distances, nearest)
    paths = np.eye(1, size, dtype=float).repeat(size)  # σ, for the pair (nearness, source)
    for tails, heads in steps:
        np.add.at(paths, heads, paths[tails])
    dependency = np.zeros(size * size)  # δ
    for tails, heads in reversed(steps):
        dependency[tails] += paths[tails] / paths[heads] * (1 + dependency[heads])
    through = np.bincount(nearest.T[1:].ravel(), dependency[size:], size)
    return through / max(1, (size - 1) * (size - 2))


def _useful(lengths: Floats, distances: Floats) -> Ints:
    """One sentence's links, less those that are longer than another way between their ends."""
    return (lengths < distances * _TIE).nonzero()[0]


def _distances(lengths: Floats) -> Floats:
    """Bellman and Ford's rounds, a whole row at a time, until nothing gets shorter.

    The first round takes only each sentence's shortest links, which rules out most of the others.
    """
    distances = lengths.copy()
    np.fill_diagonal(distances, 0)
    clock = count(1)
    changed, tried = np.zeros((2, len(lengths)), int)  # when each row last was

    def shorten(row: int, links: Ints) -> bool:
        if not len(links):
            return False
        through = distances.take(links, axis=0)
        through += lengths[row].take(links)[:, None]
        best = np.minimum.reduce(through)
        shorter = (best * _TIE < distances[row]).nonzero()[0]
        if len(shorter):
            distances[row, shorter] = distances[shorter, row] = best[shorter]
            changed[row] = changed[shorter] = next(clock)
        return len(shorter) > 0

    def try_again(row: int) -> bool:
        links = _useful(lengths[row], distances[row])
        links, tried[row] = links[changed[links] >= tried[row]], next(clock)
        return shorten(row, links)

    rows = list(range(len(lengths)))
    shortest = np.argpartition(lengths, min(_FIRST_LINKS, len(rows) - 1))[:, :_FIRST_LINKS]
    for row in reversed(rows):
        shorten(row, shortest[row])
    while sum(map(try_again, rows)):
        rows.reverse()
    return distances


def _shortest_steps(lengths: Floats, distances: Floats, nearest: Ints) -> list[tuple[Ints, Ints]]:
    """The links tail → head on shortest paths, grouped by how near the head is to the source.

    Each end is numbered nearness × N + source.
    """
    size = len(lengths)
    bounds = np.where(np.isinf(distances), -1, distances * _TIE**2)
    number = np.empty((size, size), np.int32)  # by sentence and source
    number[nearest, np.arange(size)[:, None]] = np.arange(size * size).reshape(size, size).T
    tails, heads = [], []
    for head in range(size):
        links = _useful(lengths[head], distances[head])
        through = distances.take(links, axis=0)
        through += lengths[head].take(links)[:, None]
        found = (through <= bounds[head]).ravel().nonzero()[0]
        tails.append(number.take(links, axis=0).take(found))
        heads.append(number[head].take(found % size))
    tail, head_of = np.concatenate(tails), np.concatenate(heads)
    turn = (head_of // size).astype(np.int16)
    order, cuts = turn.argsort(kind="stable"), np.bincount(turn).cumsum()[:-1]
    ends = (np.split(end[order].astype(int), cuts) for end in (tail, head_of))
    return list(zip(*ends, strict=True))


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
