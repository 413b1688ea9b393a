"""Reading order.

Most programs draw text in the order it is read, which serves side bars and boxes better than any
guess from geometry. So that order is kept, except where the page plainly contradicts it. A page
drawn row by row across its columns, or found by OCR, is sorted into columns.
"""

from bisect import bisect
from collections import Counter
from itertools import chain, pairwise

import numpy as np

from summarizer.arrays import Mask
from summarizer.reading.pdf.page import Line, area_of, join_level, joined, rows_of
from summarizer.reading.pdf.paragraph import is_marker

_NARROWEST_COLUMN = 9  # ems
_MOST_CUTS = 4
_MOST_STACKS = 300


def in_reading_order(lines: list[Line], drawn: bool = True) -> list[Line]:
    """Also joins the parts of each line."""
    lines = _with_late_parts(lines)
    long = [line for line in lines if _is_long(line)]
    if not drawn or _crosses_columns(long):
        return _by_columns(lines, _MOST_CUTS)
    return [
        line
        for stack in _sorted(_stacks(join_level(lines, _column_starts(long))))
        for line in stack
    ]


def _is_long(line: Line) -> bool:
    return line.right - line.left >= _NARROWEST_COLUMN * line.size


def _with_late_parts(lines: list[Line]) -> list[Line]:
    """Put back a word that was drawn apart from its line, such as a link or upright digits."""
    place = {line: i for i, line in enumerate(lines)}
    changed = False
    for row in rows_of(lines):
        if len(row) == 1:
            continue
        groups = [[row[0]]]
        for before, line in pairwise(row):
            if _touch(before, line, place[line] - place[before]):
                groups[-1].append(line)
            else:
                groups.append([line])
        for group in (group for group in groups if len(group) > 1):
            at = place[max(group, key=lambda line: line.width)]
            for line in group:
                del place[line]
            whole = joined(group)
            whole.cells, place[whole], changed = (), at, True
    return sorted(place, key=place.__getitem__) if changed else lines


def _touch(before: Line, line: Line, drawn_later: int) -> bool:
    gap = (line.left - before.right) / max(line.size, before.size)
    starts_text = line.width > 4 * line.size or (len(line.text) > 2 and is_marker(line.text))
    is_label = drawn_later != 1 and starts_text and is_marker(before.text)
    alike = 0.45 < line.size / before.size < 2
    return alike and -0.4 < gap < (1.6 if is_label else 0.45)


def _crosses_columns(lines: list[Line]) -> bool:
    across = sum(not a.overlaps(b) and abs(a.y - b.y) < 2 * a.size for a, b in pairwise(lines))
    return across >= max(3, 0.6 * len(lines))


def _column_starts(long: list[Line]) -> set[int]:
    """Where many lines start, with many more wholly to their left."""
    ends = sorted([line.right for line in long])
    starts = Counter([round(line.left) for line in long])
    found = [x for x, count in starts.items() if count > 5 and bisect(ends, x) > 5]
    return {x + near for x in found for near in (-1, 0, 1)}


def _stacks(lines: list[Line]) -> list[list[Line]]:
    """Lines that were drawn one close under the other."""
    stacks: list[list[Line]] = []
    last = None
    for line in lines:
        if (
            last
            and 0 < line.y - last.y < 2.6 * line.size
            and _same_column(last, line, stacks[-1][0])
        ):
            stacks[-1].append(line)
        else:
            stacks.append([line])
        last = line
    return stacks


def _same_column(last: Line, line: Line, first: Line) -> bool:
    return (
        line.left < last.right + 3 * line.size
        and last.left < line.right
        and line.sized_like(first.size)
    )


def _sorted(stacks: list[list[Line]]) -> list[list[Line]]:
    """As drawn, but each after those above it and after the column to its left."""
    if not 1 < len(stacks) <= _MOST_STACKS:
        return stacks
    left, top, right, bottom = np.array([area_of(stack) for stack in stacks]).T[:, :, None]
    # A heading is as wide as the text that it heads.
    heads = np.array([[len(stack) < 3 and stack[0].bold] for stack in stacks])
    drop = top.T - top
    headed = heads & (np.abs(left - left.T) < 20) & (drop > 0) & (drop < bottom - top + 25)
    right = np.maximum(right, np.where(headed, right.T, 0).max(axis=1, keepdims=True))
    column = np.array([[len(stack) > 2 and _is_long(stack[1])] for stack in stacks])
    other_left, other_top, other_right, other_bottom = left.T, top.T, right.T, bottom.T
    overlap = (left < other_right - 2) & (right - 2 > other_left)
    above = overlap & (bottom < other_top + 3) & (top < other_top)
    level = (top < other_bottom) & (bottom > other_top)
    beside = (right < other_left) & level & column & column.T
    before = above | beside
    if not np.tril(before).any():
        return stacks
    return [stacks[i] for i in _each_after(before)]


def _each_after(before: Mask) -> list[int]:
    """0, 1, 2 and so on, but what must come before one of them is brought forward."""
    seen = np.zeros(len(before), bool)
    order: list[int] = []

    def place(i: int) -> None:
        if not seen[i]:
            seen[i] = True
            for earlier in np.flatnonzero(before[:, i] & ~seen).tolist():
                place(earlier)
            order.append(i)

    for i in range(len(before)):
        place(i)
    return order


def _by_columns(lines: list[Line], cuts: int) -> list[Line]:
    """Left of the gutter, then right, in each band between the lines that cross it."""
    lines = sorted(lines, key=lambda line: line.y)
    gutter = _gutter([line for line in lines if _is_long(line)]) if cuts else None
    if gutter is None:
        return join_level(chain.from_iterable(rows_of(lines)))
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
