"""How far a line could have gone, and how far apart lines usually are."""

from bisect import bisect, bisect_left
from collections import Counter
from itertools import pairwise
from statistics import median

import numpy as np

from summarizer.reading.pdf.page import Boxes, Line
from summarizer.reading.pdf.paragraph import FIELD, starts_item, stopped
from summarizer.text.normalize import is_japanese

_NEIGHBOURS = 3  # lines above, and as many below
_NARROWEST = 9  # ems, of a column
_JUSTIFIED, _RAGGED = 0.6, 2.5  # ems by which the ends of full lines differ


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
    spans = [(line.left, line.right, line.size) for line in lines]
    for i, (line, (left, right, size)) in enumerate(zip(lines, spans, strict=True)):
        nearby = sorted([
            end
            for start, end, other in spans[max(0, i - _NEIGHBOURS) : i + _NEIGHBOURS + 1]
            if start < right and left < end and -0.1 * size < other - size < 0.1 * size
        ] or [right])  # fmt: skip
        end = _common_end(line, nearby)
        if end - left > _NARROWEST * size and _wraps(lines, i, end):
            line.margin = max(right, end)
        elif not line.margin:
            at = bisect_left(ends, right - size)
            line.margin = max(right, ends[at] if at < len(ends) else furthest, nearby[-2:][0])


def _common_end(line: Line, nearby: list[float]) -> float:
    """Where the longest of the lines nearby end together, or three end just as this one does."""
    if len(nearby) < 2:
        return 0
    spread = (nearby[-1] - nearby[-2]) / line.size
    if nearby[-1] - line.right > _RAGGED * line.size:  # as under an abstract that is wider
        low, high = line.right - 0.1 * line.size, line.right + 0.1 * line.size
        if bisect(nearby, high) - bisect(nearby, low) > 2 and line.width > 16 * line.size:
            return line.right
    together = spread < _JUSTIFIED or (spread < _RAGGED and not is_japanese(line.text[-1]))
    return nearby[-1] if together else 0


def _wraps(lines: list[Line], i: int, end: float) -> bool:
    """Whether lines that end together nearby are wrapped, and not items of one length."""
    for k in range(max(0, i - _NEIGHBOURS), min(i + _NEIGHBOURS + 1, len(lines) - 1)):
        a, b = lines[k], lines[k + 1]
        if a.right < end - _RAGGED * a.size or stopped(a.text):
            continue
        if b.text[:3].isalpha() and b.text[0].islower():
            return True
        if not (starts_item(b) or FIELD.match(b.text)):
            return True
    return False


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
