"""Names for the NumPy arrays that pass between the stages."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]


def scaled(values: Floats) -> Floats:
    """Divide by the maximum, rounding so that floating-point noise cannot break a tie."""
    largest = values.max(initial=0.0)
    return np.round(values / largest, 10) if largest > 0 else np.zeros_like(values)


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """The ranges from each start, of each length, end to end: for gathering ragged rows."""
    shifts = np.repeat(starts + lengths - lengths.cumsum(), lengths)
    return shifts + np.arange(len(shifts))


def inverse(values: Floats) -> Floats:
    """Return 1/x, and 0 where x is 0 up to rounding."""
    return np.divide(1.0, values, out=np.zeros(values.shape), where=values > 1e-10)
