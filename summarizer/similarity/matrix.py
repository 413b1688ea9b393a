"""A symmetric N×N matrix of similarities, which need not exist in memory.

Weights and selections use only the product `W·v` and a few rows, so a similarity that can
give those cheaply runs in linear time.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property

import numpy as np
from scipy import sparse

from summarizer.arrays import Floats, Ints, inverse

_BLOCK_CELLS = 2_000_000


class Similarity(ABC):
    """All entries are at least 0. `diagonal` holds each sentence's similarity to itself."""

    diagonal: Floats

    def __len__(self) -> int:
        return len(self.diagonal)

    @abstractmethod
    def dot(self, vector: Floats) -> Floats:
        """W·v"""

    @abstractmethod
    def rows(self, indices: Ints) -> Floats:
        """A new dense array of the given rows."""

    @abstractmethod
    def components(self) -> Ints:
        """The number of each sentence's connected component."""

    def dense(self) -> Floats:
        return self.rows(np.arange(len(self)))

    def blocks(self) -> Iterator[Floats]:
        """All the rows, a few megabytes at a time."""
        step = max(1, _BLOCK_CELLS // len(self))
        for start in range(0, len(self), step):
            yield self.rows(np.arange(start, min(start + step, len(self))))

    def unit_rows(self, indices: Ints) -> Floats:
        """Rows on a scale of 0 to 1, where 1 is the similarity of a sentence to its copy."""
        rows = self.rows(indices)
        rows *= self._unit_scale
        rows *= self._unit_scale[indices, None]
        return np.minimum(rows, 1, out=rows)

    def among(self, indices: Ints) -> Floats:
        """The similarities between these sentences alone, on the scale of `unit_rows`."""
        scale = self._unit_scale[indices]
        return np.minimum(self.square(indices) * scale * scale[:, None], 1)

    def square(self, indices: Ints) -> Floats:
        """These rows, with only the same columns."""
        return self.rows(indices)[:, indices]

    @cached_property
    def _unit_scale(self) -> Floats:
        return np.sqrt(inverse(self.diagonal))


class Explicit(Similarity):
    """A matrix that is stored, dense or sparse."""

    def __init__(self, matrix: Floats | sparse.csr_array) -> None:
        self.matrix = matrix
        self.diagonal = matrix.diagonal().astype(float)

    def dot(self, vector: Floats) -> Floats:
        return self.matrix @ vector

    def rows(self, indices: Ints) -> Floats:
        rows = self.matrix[indices]
        return np.asarray(rows if isinstance(rows, np.ndarray) else rows.toarray(), float)

    def components(self) -> Ints:
        return _components(sparse.csr_array(self.matrix))


class Gram(Similarity):
    """W = X·Xᵀ for sparse, non-negative features X: a product costs O(non-zeros of X)."""

    def __init__(self, features: sparse.csr_array) -> None:
        self.features = features
        self.transposed = features.T.tocsr()
        self.diagonal = features.power(2).sum(axis=1)

    def dot(self, vector: Floats) -> Floats:
        return self.features @ (self.transposed @ vector)

    def rows(self, indices: Ints) -> Floats:
        if len(indices) > 1:
            return (self.features[indices] @ self.transposed).toarray()
        # MMR asks for one row at a time, and slicing a sparse matrix costs more than the product.
        x = self.features
        row = slice(x.indptr[indices[0]], x.indptr[indices[0] + 1])
        return (x @ np.bincount(x.indices[row], x.data[row], x.shape[1]))[None, :]

    def square(self, indices: Ints) -> Floats:
        chosen = self.features[indices]
        return (chosen @ chosen.T).toarray()

    def components(self) -> Ints:
        sentences_and_features = sparse.block_array(
            [[None, self.features], [self.transposed, None]], format="csr"
        )
        return _components(sentences_and_features)[: len(self)]


class WithoutLoops(Similarity):
    """Another similarity with its diagonal set to 0."""

    def __init__(self, similarity: Similarity) -> None:
        self.similarity = similarity
        self.diagonal = np.zeros(len(similarity))

    def dot(self, vector: Floats) -> Floats:
        loops = self.similarity.diagonal * vector
        rest = self.similarity.dot(vector) - loops
        rest[np.abs(rest) <= 1e-10 * np.abs(loops)] = 0  # all that is left is rounding
        return rest

    def rows(self, indices: Ints) -> Floats:
        rows = self.similarity.rows(indices)
        rows[np.arange(len(indices)), indices] = 0
        return rows

    def components(self) -> Ints:
        return self.similarity.components()


def _components(graph: sparse.csr_array) -> Ints:
    from scipy.sparse.csgraph import connected_components  # slow to import, seldom needed

    return connected_components(graph, directed=False)[1].astype(np.int64)
