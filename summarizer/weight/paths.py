"""Centralities of the paths through the graph. They need the whole matrix."""

import numpy as np

from summarizer.arrays import Floats, Ints, inverse
from summarizer.similarity.matrix import Similarity, WithoutLoops

_TIE = 1 + 1e-10
_FIRST_LINKS = 8


def betweenness(graph: Similarity) -> Floats:
    """The share of shortest paths that pass through a sentence (Freeman 1977; Brandes 2001).

    A link's length is 1 / similarity. Equally short paths share the credit, and pairs with
    no path count for nothing. Isolated: 0. All sources go through Brandes's two passes together,
    each at its nearest sentence first, then at its second nearest, and so on.
    """
    size = len(graph)
    lengths = inverse(WithoutLoops(graph).dense())
    lengths[lengths == 0] = np.inf
    steps = _shortest_steps(lengths, _distances(lengths))
    paths = np.eye(size).ravel()  # σ, for the pair (source, sentence)
    for tails, heads in steps:
        np.add.at(paths, heads, paths[tails])
    dependency = np.zeros(size * size)  # δ
    for tails, heads in reversed(steps):
        dependency[tails] += paths[tails] / paths[heads] * (1 + dependency[heads])
    dependency[:: size + 1] = 0
    return dependency.reshape(size, size).sum(axis=0) / max(1, (size - 1) * (size - 2))


def _useful(lengths: Floats, distances: Floats) -> Ints:
    """One sentence's links, less those that are longer than another way between their ends."""
    return np.flatnonzero((lengths <= distances * _TIE) & (lengths < np.inf))


def _distances(lengths: Floats) -> Floats:
    """Bellman and Ford's rounds, a whole row at a time, until nothing gets shorter.

    The first rounds take only each sentence's shortest links, which rules out most of the others.
    """
    distances = lengths.copy()
    np.fill_diagonal(distances, 0)

    def shorten(row: int, links: Ints) -> bool:
        through = distances[links]
        through += lengths[row, links, None]
        best = through.min(axis=0, initial=np.inf)
        shorter = np.flatnonzero(best * _TIE < distances[row])
        distances[row, shorter] = distances[shorter, row] = best[shorter]
        return len(shorter) > 0

    rows = list(range(len(lengths)))
    shortest = np.argpartition(lengths, min(_FIRST_LINKS, len(rows) - 1))[:, :_FIRST_LINKS]
    for row in rows + rows[::-1]:
        shorten(row, shortest[row])
    while sum(shorten(row, _useful(lengths[row], distances[row])) for row in rows):
        rows.reverse()
    return distances


def _shortest_steps(lengths: Floats, distances: Floats) -> list[tuple[Ints, Ints]]:
    """The links tail → head on shortest paths, grouped by how near the head is to the source.

    Each end is numbered source × N + sentence.
    """
    size = len(lengths)
    bounds = np.where(np.isinf(distances), -1, distances * _TIE**2)
    tails, heads = [], []
    for head in range(size):
        links = _useful(lengths[head], distances[head])
        through = distances[links]
        through += lengths[head, links, None]
        link, source = np.divmod(np.flatnonzero(through <= bounds[head]), size)
        tails.append(source * size + links[link])
        heads.append(source * size + head)
    nearness = np.empty((size, size), np.int16)
    np.put_along_axis(nearness, distances.argsort(), np.arange(size, dtype=np.int16), axis=1)
    tail, head_of = np.concatenate(tails), np.concatenate(heads)
    turn = nearness.ravel()[head_of]
    order, cuts = turn.argsort(kind="stable"), np.bincount(turn).cumsum()[:-1]
    return list(zip(np.split(tail[order], cuts), np.split(head_of[order], cuts), strict=True))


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
