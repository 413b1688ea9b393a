"""Reading order.

Most programs draw text in the order it is read, which serves tables and side bars better than
any guess from geometry. Only a page that is drawn in another order is sorted into columns.
"""

import math
from itertools import chain, pairwise

import numpy as np

from summarizer.reading.pdf.lines import Line, join_level, rows_of

_NARROWEST_COLUMN = 9  # ems
_MOST_CUTS = 4


def in_reading_order(lines: list[Line]) -> list[Line]:
    if _out_of_order([line for line in lines if _is_long(line)]):
        return _by_columns(lines, _MOST_CUTS)
    return join_level(lines, math.inf)


def _is_long(line: Line) -> bool:
    return line.width >= _NARROWEST_COLUMN * line.size


def _out_of_order(lines: list[Line]) -> bool:
    """Whether the drawing goes up other than to a new column, or to and fro between columns."""
    across = 0
    for a, b in pairwise(lines):
        if b.y < a.y - a.size and b.left < a.left + a.size:
            return True
        across += not a.overlaps(b) and abs(a.y - b.y) < 2 * a.size
    return across >= max(3, 0.6 * len(lines))


def _by_columns(lines: list[Line], cuts: int) -> list[Line]:
    """Left of the gutter, then right, in each band between the lines that cross it."""
    lines = sorted(lines, key=lambda line: line.y)
    gutter = _gutter([line for line in lines if _is_long(line)]) if cuts else None
    if gutter is None:
        return join_level(chain.from_iterable(rows_of(lines)), math.inf)
    ordered: list[Line] = []
    left: list[Line] = []
    right: list[Line] = []
    for line in lines:
        if line.left < gutter < line.right:
            ordered += [*_by_columns(left, cuts - 1), *_by_columns(right, cuts - 1), line]
            left, right = [], []
        else:
            (left if line.right <= gutter else right).append(line)
    return ordered + _by_columns(left, cuts - 1) + _by_columns(right, cuts - 1)


def _gutter(lines: list[Line]) -> float | None:
    """The x with the most lines wholly on either side, if there are at least two on each."""
    if not lines:
        return None
    lefts = np.sort([line.left for line in lines]) - 0.5
    before = np.searchsorted(np.sort([line.right for line in lines]), lefts)
    after = len(lines) - np.searchsorted(lefts, lefts)
    best = int((before * after).argmax())
    return float(lefts[best]) if min(before[best], after[best]) >= 2 else None
