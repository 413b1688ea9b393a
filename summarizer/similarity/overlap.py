"""TextRank's similarity: shared words over the logarithms of the lengths."""

import numpy as np

from summarizer.arrays import Floats, Ints
from summarizer.similarity.matrix import Gram, Similarity
from summarizer.text.terms import Terms


class Overlap(Similarity):
    """|Si ∩ Sj| / (log|Si| + log|Sj|), from Mihalcea & Tarau 2004, section 4.1.

    A sentence is its set of terms. Departure: the divisor is at least log 2, since the
    paper's is 0 for two one-word sentences.

    The divisor depends only on the two lengths, and the small table of its inverse has
    about ten eigenvalues above rounding error. So W·v is that many sparse products.
    """

    def __init__(self, terms: Terms) -> None:
        self.shared = Gram(terms.counts.sign())
        sizes = np.diff(terms.counts.indptr)
        lengths, self.length_class = np.unique(np.maximum(sizes, 1), return_inverse=True)
        self.table = 1 / np.maximum(np.add.outer(np.log(lengths), np.log(lengths)), np.log(2))
        self.diagonal = sizes * self.table.diagonal()[self.length_class]
        values, vectors = np.linalg.eigh(self.table)
        keep = np.abs(values) > 1e-13
        self.right = np.ascontiguousarray(vectors[:, keep][self.length_class])
        self.left = self.right * values[keep]

    def dot(self, vector: Floats) -> Floats:
        return np.einsum("ik,ik->i", self.left, self.shared.dot(self.right * vector[:, None]))

    def rows(self, indices: Ints) -> Floats:
        factors = self.table[self.length_class[indices]][:, self.length_class]
        return self.shared.rows(indices) * factors

    def square(self, indices: Ints) -> Floats:
        classes = self.length_class[indices]
        return self.shared.square(indices) * self.table[np.ix_(classes, classes)]

    def components(self) -> Ints:
        return self.shared.components()
