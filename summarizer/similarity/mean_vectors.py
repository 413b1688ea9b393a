"""A sentence as the mean of its word vectors."""

from summarizer.similarity.dense import cosines
from summarizer.similarity.matrix import Explicit
from summarizer.similarity.vectors import word_vectors
from summarizer.text.terms import Terms, idf


def similarity(terms: Terms, model: str | None) -> Explicit:
    """The cosine of tf·idf-weighted means of word vectors (Mikolov et al. 2013).

    Words without a vector are left out, and a sentence that has only those gets no links.
    """
    counts, vectors = word_vectors(terms, model, "word-vectors")
    return cosines(counts @ (idf(counts)[:, None] * vectors))
