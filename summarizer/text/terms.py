"""Terms: the words that pass the part-of-speech filter, counted by sentence."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from scipy.sparse import csc_array, csr_array

from summarizer.arrays import Floats, Ints, Mask
from summarizer.text.document import Document
from summarizer.text.words import DEFAULT_POS


@dataclass(frozen=True, eq=False)
class Terms:
    """`ids` runs beside `document.words.ids`: each word's term, or -1 if it was filtered out."""

    document: Document
    names: list[str]
    ids: Ints
    counts: csr_array  # sentences × terms

    @cached_property
    def idf(self) -> Floats:
        return idf(self.counts)

    @cached_property
    def labels(self) -> list[str]:
        """For showing a term: its first spelling in the text, since a stem is not a word."""
        words = self.document.words
        terms, first = np.unique(self.ids, return_index=True)
        return [words.vocabulary[k].surface for k in words.ids[first[terms >= 0]].tolist()]

    @cached_property
    def bigrams(self) -> tuple[csc_array, Mask]:
        """Which sentences hold each pair of adjacent words, and which pairs include a term."""
        words, size = self.document.words, len(self.document)
        lemmas, owners, spelled = words.lemmas, words.owners, words.spelled[words.ids]
        is_term = np.zeros(len(words.vocabulary), bool)
        is_term[lemmas[self.ids >= 0]] = True
        keep = (owners[:-1] == owners[1:]) & spelled[:-1] & spelled[1:]
        # One sort of (pair, sentence) as a single number gives the matrix column by column.
        shift = size.bit_length()
        cells = np.sort(((lemmas[:-1] * len(is_term) + lemmas[1:]) << shift | owners[:-1])[keep])
        cells = cells[np.diff(cells, prepend=-1) > 0]
        starts = np.flatnonzero(np.diff(cells >> shift, prepend=-1))
        left, right = np.divmod(cells[starts] >> shift, len(is_term))
        matrix = (np.ones(len(cells)), cells & (1 << shift) - 1, np.append(starts, len(cells)))
        return csc_array(matrix, shape=(size, len(starts))), is_term[left] | is_term[right]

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
    numbers: dict[str, int] = {}
    term_of_word = [
        numbers.setdefault(word.term, len(numbers)) if word.pos in kept else -1
        for word in words.vocabulary
    ]
    ids = np.array(term_of_word, np.int64)[words.ids]
    keep = ids >= 0
    counts = count_matrix(words.owners[keep], ids[keep], (len(document), len(numbers)))
    return Terms(document, list(numbers), ids, counts)


def count_matrix(rows: Ints, columns: Ints, shape: tuple[int, int]) -> csr_array:
    """How often each (row, column) pair occurs."""
    return csr_array((np.ones(len(rows)), (rows, columns)), shape=shape)


def sentence_frequency(counts: csr_array) -> Ints:
    """df: how many sentences hold each column, and at least 1."""
    return np.maximum(np.bincount(counts.indices, minlength=counts.shape[1]), 1)


def idf(counts: csr_array) -> Floats:
    """1 + ln(N / df) over sentences. The 1 keeps a term that is in every sentence above zero."""
    return 1 + np.log(counts.shape[0] / sentence_frequency(counts))
