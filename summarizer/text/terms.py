"""Terms: the words that pass the part-of-speech filter, counted by sentence."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, pairwise
from typing import NamedTuple

import numpy as np
from scipy.sparse import csc_array, csr_array

from summarizer.arrays import Floats, Ints
from summarizer.text.document import Document
from summarizer.text.words import DEFAULT_POS

_PARTS = 10


class Pairs(NamedTuple):
    """The distinct pairs of adjacent words in the body, in the order of their lemmas' numbers."""

    holds: csc_array  # sentences × pairs
    left: Ints
    right: Ints
    terms: Ints  # how many of the two words are terms
    spread: Floats  # in how many tenths of the body it occurs, less one


@dataclass(frozen=True, eq=False)
class Terms:
    """`ids` runs beside `document.words.ids`: each word's term, or -1 if it was filtered out.

    Only the body has terms. `lemmas` gives each term's number among `document.words.lemmas`.
    """

    document: Document
    names: list[str]
    ids: Ints
    counts: csr_array  # sentences × terms
    lemmas: Ints

    @cached_property
    def idf(self) -> Floats:
        return idf(self.counts, int(self.document.pickable.sum()))

    @cached_property
    def lemma_counts(self) -> Floats:
        """How often each lemma occurs as a term."""
        size = len(self.document.words.lemma_numbers)
        return np.bincount(self.lemmas[self.counts.indices], self.counts.data, size).astype(float)

    @cached_property
    def labels(self) -> list[str]:
        """For showing a term: its first spelling in the text, since a stem is not a word."""
        words = self.document.words
        terms, first = np.unique(self.ids, return_index=True)
        return [words.vocabulary[k].surface for k in words.ids[first[terms >= 0]].tolist()]

    @cached_property
    def pairs(self) -> Pairs:
        document, words = self.document, self.document.words
        lemmas, owners, size = words.lemmas, words.owners, len(words.lemma_numbers)
        usable = words.spelled[words.ids] & document.in_body
        keep = (owners[:-1] == owners[1:]) & usable[:-1] & usable[1:]
        # One sort of (pair, sentence) as a single number gives the matrix column by column.
        shift = len(document).bit_length()
        cells = np.sort(((lemmas[:-1] * size + lemmas[1:]) << shift | owners[:-1])[keep])
        cells = cells[np.diff(cells, prepend=-1) > 0]
        bounds = np.append(np.flatnonzero(np.diff(cells >> shift, prepend=-1)), len(cells))
        left, right = np.divmod(cells[bounds[:-1]] >> shift, size)
        rows = cells & (1 << shift) - 1
        holds = csc_array((np.ones(len(cells)), rows, bounds), shape=(len(document), len(left)))
        body = document.pickable.cumsum()
        tenth = ((body - 1) * _PARTS // body[-1])[rows]
        moves_on = np.append(0, np.cumsum(tenth[1:] != tenth[:-1]))
        spread = (moves_on[bounds[1:] - 1] - moves_on[bounds[:-1]]).astype(float)
        is_term = np.sign(self.lemma_counts).astype(np.int64)
        return Pairs(holds, left, right, is_term[left] + is_term[right], spread)

    def main(self, count: int = 4) -> list[list[str]]:
        """For each sentence, the terms that do most to tie it to the others, by TF-IDF mass."""
        cells = self.counts.tocoo()
        ties = cells.data * (self.counts.sum(axis=0)[cells.col] - cells.data)
        order = np.lexsort((-ties * self.idf[cells.col] ** 2, cells.row))
        labels = [self.labels[term] for term in cells.col[order].tolist()]
        bounds = pairwise(self.counts.indptr.tolist())
        return [labels[start : min(start + count, end)] for start, end in bounds]


def extract_terms(document: Document, pos: Collection[str] = DEFAULT_POS) -> Terms:
    """Filter the words. The filter is for Japanese; English keeps all but its stop words."""
    words = document.words
    kept = {*pos, "content"}
    keep = np.array([word.pos in kept for word in words.vocabulary], bool)[words.ids]
    keep &= document.in_body
    used = np.bincount(words.lemmas[keep], minlength=len(words.lemma_numbers)) > 0
    ids = np.where(keep, (used.cumsum() - 1)[words.lemmas], -1)
    names = list(compress(words.lemma_numbers, used.tolist()))
    counts = count_matrix(words.owners[keep], ids[keep], (len(document), len(names)))
    return Terms(document, names, ids, counts, np.flatnonzero(used))


def count_matrix(rows: Ints, columns: Ints, shape: tuple[int, int]) -> csr_array:
    """How often each (row, column) pair occurs."""
    return csr_array((np.ones(len(rows)), (rows, columns)), shape=shape)


def sentence_frequency(counts: csr_array) -> Ints:
    """df: how many sentences hold each column, and at least 1."""
    return np.maximum(np.bincount(counts.indices, minlength=counts.shape[1]), 1)


def idf(counts: csr_array, sentences: int | None = None) -> Floats:
    """1 + ln(N / df) over sentences. The 1 keeps a term that is in every sentence above zero."""
    return 1 + np.log((sentences or counts.shape[0]) / sentence_frequency(counts))
