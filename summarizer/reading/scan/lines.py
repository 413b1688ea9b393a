"""What OCR found on a page."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Line(NamedTuple):
    """`box` is in pixels of the page set upright, and `glyphs` are as `Glyphs` has them."""

    text: str
    box: list[float]
    glyphs: NDArray[np.float32]


class Sheet(NamedTuple):
    width: int
    height: int
    lines: list[Line]
