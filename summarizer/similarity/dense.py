"""Cosines between dense vectors, one vector a sentence."""

import numpy as np

from summarizer.arrays import Floats, inverse
from summarizer.similarity.matrix import Explicit


def unit_length(vectors: Floats) -> Floats:
    """Each row scaled to length 1. A row of zeros stays."""
    return vectors * inverse(np.linalg.norm(vectors, axis=1, keepdims=True))


def cosines(vectors: Floats) -> Explicit:
    """max(0, cosine): PageRank needs probabilities, and coverage is submodular only for w ≥ 0.

    The clipped matrix is no longer X·Xᵀ, so it has to be stored.
    """
    directions = unit_length(vectors)
    matrix = directions @ directions.T
    matrix[matrix < 1e-9] = 0  # with the negative ones goes a 0 that was rounded up
    return Explicit(np.minimum(matrix, 1, out=matrix))
