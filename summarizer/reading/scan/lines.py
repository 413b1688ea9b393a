"""What OCR found on a page."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Line(NamedTuple):
    """`box` and `em` are in pixels of the page set upright. `glyphs` are as `Glyphs` has them."""

    text: str
    box: list[float]
    glyphs: NDArray[np.float32]
    em: float
    bold: int  # how many characters at its start
    sideways: bool  # whether it runs across most of the page's lines


class Sheet(NamedTuple):
    width: int
    height: int
    lines: list[Line]
    vertical: bool = False
    illegible: int = 0  # long lines that were found but could not be read
