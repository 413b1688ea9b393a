"""How far a line could have gone, and how far apart lines usually are."""

from bisect import bisect_left
from collections import Counter
from itertools import pairwise
from statistics import median

import numpy as np

from summarizer.reading.pdf.page import Boxes, Line
from summarizer.reading.pdf.paragraph import FIELD, starts_item, stopped
from summarizer.text.normalize import is_japanese

_NEIGHBOURS = 3


def column_ends(lines: list[Line]) -> list[float]:
    """The places at which many long lines of a document end."""
    ends = Counter(
        round(line.right / 4) for line in lines if line.right - line.left > 12 * line.size
    )
    least = max(3, 0.04 * ends.total())
    common = [
        4.0 * end for end in ends if ends[end] + ends.get(end + 1, 0) >= least and ends[end] > 1
    ]
    return sorted(common)


def set_margins(lines: list[Line], ends: list[float], furthest: float) -> None:
    """A line's margin is where its neighbours end, or else many of the document's lines."""
    for i, line in enumerate(lines):
        left, right, size = line.left, line.right, line.size
        nearby = sorted([
            other.right
            for other in lines[max(0, i - _NEIGHBOURS) : i + _NEIGHBOURS + 1]
            if other.left < right and left < other.right and abs(other.size - size) < 0.1 * size
        ] or [right])  # fmt: skip
        ragged = 0.6 if is_japanese(line.text[-1]) else 2.5  # ems by which full lines may differ
        together = len(nearby) > 1 and nearby[-1] - nearby[-2] < ragged * size
        if together and nearby[-1] - left > 9 * size:
            line.margin = max(right, nearby[-1]) if _wraps(lines, i, nearby[-1]) else 0
        if not line.margin:
            at = bisect_left(ends, right - size)
            usual = ends[at] if at < len(ends) else furthest
            line.margin = max(right, usual, nearby[-2:][0])


def _wraps(lines: list[Line], i: int, end: float) -> bool:
    """Whether lines that end together nearby are wrapped, and not items of one length."""
    return any(
        a.right > end - 2.5 * a.size
        and not stopped(a.text)
        and not starts_item(b)
        and not FIELD.match(b.text)
        for a, b in pairwise(lines[max(0, i - _NEIGHBOURS) : i + _NEIGHBOURS + 2])
    )


def usual_pitch(pages: list[list[Line]], size: float) -> float:
    """The step from line to line within a paragraph, in ems."""
    steps = [
        (b.y - a.y) / a.size
        for lines in pages[:: 1 + len(pages) // 12]
        for a, b in pairwise(lines)
        if b.y > a.y and a.sized_like(size) and b.sized_like(size) and a.overlaps(b)
        if a.width > 0.9 * b.width and not stopped(a.text)
    ]
    return min(median(steps), 3) if steps else 1.5


def narrow_margins(lines: list[Line], obstacles: Boxes) -> None:
    """Text wraps early beside a picture or a table, and within a frame."""
    obstacles = obstacles[obstacles[:, 3] - obstacles[:, 1] > 20][:200]
    short = [line for line in lines if line.margin - line.right > line.size]
    if not len(obstacles) or not short:
        return
    right, y, size = np.array([(line.right, line.y, line.size) for line in short]).T[:, :, None]
    left, top, _, bottom = obstacles.T
    beside = (left > right - 1) & (top - size < y) & (y < bottom + size)
    for line, limit in zip(short, np.where(beside, left, np.inf).min(axis=1).tolist(), strict=True):
        line.margin = max(line.right, min(line.margin, limit - line.size))
