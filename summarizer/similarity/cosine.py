"""Cosine similarities over sparse counts: of terms, and of character n-grams."""

import numpy as np
from scipy.sparse import csr_array

from summarizer.arrays import Floats, inverse
from summarizer.similarity.matrix import Gram
from summarizer.text.normalize import fold
from summarizer.text.terms import Terms, count_matrix, idf


def tfidf_vectors(counts: csr_array, idfs: Floats | None = None) -> csr_array:
    """Each row's tf·idf, scaled to length 1. Unless given, idf is over all the rows."""
    rows = np.repeat(np.arange(counts.shape[0]), np.diff(counts.indptr))
    values = counts.data * (idf(counts) if idfs is None else idfs)[counts.indices]
    values *= inverse(np.sqrt(np.bincount(rows, values**2)))[rows]
    return csr_array((values, counts.indices, counts.indptr), shape=counts.shape)


def tfidf(terms: Terms) -> Gram:
    """The idf-modified cosine of LexRank (Erkan & Radev 2004, equation 2).

    Departure: idf comes from the text's own sentences, not from an outside corpus.
    """
    return Gram(tfidf_vectors(terms.counts, terms.idf))


def string_kernel(terms: Terms) -> Gram:
    """The normalised spectrum kernel (Leslie, Eskin & Noble 2002): shared character n-grams.

    n is 2 in Japanese and 4 in English. Departure: n-grams are weighted by idf, or endings
    such as ます and "tion" would dominate.
    """
    document = terms.document
    n = document.rules.gram
    texts = [fold(sentence.text).lower().ljust(n) for sentence in document.sentences]
    owners = np.repeat(np.arange(len(texts)), [len(text) for text in texts])
    characters = np.frombuffer("".join(texts).encode("utf-32-le"), np.uint32).astype(np.int64)
    grams = characters
    for k in range(1, n):  # extend each gram by one character, and renumber
        grams = np.unique(grams[:-1] * 0x110000 + characters[k:], return_inverse=True)[1]
    inside = owners[: len(grams)] == owners[n - 1 :]
    inside &= document.pickable[owners[n - 1 :]]
    shape = (len(texts), int(grams.max()) + 1)
    counts = count_matrix(owners[n - 1 :][inside], grams[inside], shape)
    return Gram(tfidf_vectors(counts, idf(counts, int(document.pickable.sum()))))
