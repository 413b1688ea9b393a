"""A similarity in which only the body takes part."""

import numpy as np

from summarizer.arrays import Floats, Ints, Mask
from summarizer.similarity.matrix import Similarity


class BodyOnly(Similarity):
    """Another similarity, with 0 in the rows and columns of headings, references and the like."""

    def __init__(self, similarity: Similarity, body: Mask) -> None:
        self.similarity, self.body = similarity, body
        self.diagonal = similarity.diagonal * body

    def dot(self, vector: Floats) -> Floats:
        return self.similarity.dot(vector * self.body) * self.body

    def rows(self, indices: Ints) -> Floats:
        return self.similarity.rows(indices) * self.body * self.body[indices, None]

    def square(self, indices: Ints) -> Floats:
        return self.similarity.square(indices) * np.outer(self.body[indices], self.body[indices])

    def components(self) -> Ints:
        components = self.similarity.components()
        apart = components.max() + np.cumsum(~self.body)
        return np.unique(np.where(self.body, components, apart), return_inverse=True)[1]
