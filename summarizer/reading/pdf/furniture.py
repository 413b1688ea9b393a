"""Page numbers, running heads, and the dotted lines of a table of contents."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from summarizer.reading.pdf.lines import Line, Page, body_size, rows_of
from summarizer.text.lines import ends_in_stop

_PAGE_NUMBER = re.compile(
    r"[-–—－‐―(（\[\s]*(?:page|p\.)?\s*(?:\d{1,4}|[ivx]{1,5})\s*(?:(?:/|／|of)\s*\d+)?"
    r"\s*(?:ページ|頁)?[-–—－‐―)）\]\s]*",
    re.I,
)
_LEADER = re.compile(r"[.．・…‥·]{8}\d{1,4}$")
_DIGITS = re.compile(r"\d+")
_DEEPEST = 3  # rows


def without_furniture(pages: list[Page]) -> list[list[Line]]:
    """Each page's lines, less the rows at its head and foot that are not part of the text."""
    size = body_size(line for page in pages for line in page.lines)
    rows = [rows_of(page.lines) for page in pages]
    steps = [b[0].y - a[0].y for page in rows for a, b in pairwise(page)]
    pitch = min(median(steps), 2.2 * size) if steps else size
    outer = [list(_outer_rows(page, pitch, size)) for page in rows]
    pages_with: dict[str, list[tuple[int, float]]] = defaultdict(list)
    texts = {}
    for number, candidates in enumerate(outer):
        for row in candidates:
            texts[number, _pattern(row)] = row[0].text
            pages_with[_pattern(row)].append((number, row[0].y))

    def is_furniture(row: list[Line], page: Page) -> bool:
        largest = max(line.size for line in row)
        edge = min(row[0].y - page.top, page.bottom - row[0].y) / (page.bottom - page.top or 1)
        if edge > 0.2:
            return False
        numbered = any(_PAGE_NUMBER.fullmatch(line.text) for line in (row[0], row[-1]))
        if numbered and (len(row) == 1 or (len(row) <= 3 and edge < 0.1 and largest < 1.2 * size)):
            return True
        repeats = {n for n, y in pages_with[_pattern(row)] if abs(y - row[0].y) < size}
        if largest > 1.1 * size:  # "Chapter 1" and "Chapter 2" are headings
            return len(repeats) > 1 and len({texts[n, _pattern(row)] for n in repeats}) == 1
        sentence = ends_in_stop(row[-1].text.rstrip())
        if len(repeats) > 1:
            return not sentence or edge < 0.08 or largest < 0.95 * size
        return edge < 0.06 and largest < 0.95 * size and not sentence

    body = []
    for page, page_rows, candidates in zip(pages, rows, outer, strict=True):
        dropped = {line for row in candidates if is_furniture(row, page) for line in row}
        dropped |= {line for row in page_rows if _is_contents_entry(row) for line in row}
        body.append([line for line in page.lines if line not in dropped])
    return body


def _outer_rows(rows: list[list[Line]], pitch: float, size: float) -> Iterator[list[Line]]:
    """The first and last few rows, where a gap or their size parts them from the rest."""
    for inward in (rows[: _DEEPEST + 1], rows[::-1][: _DEEPEST + 1]):
        gaps = [abs(a[0].y - b[0].y) > 1.25 * pitch for a, b in pairwise(inward)]
        if True in gaps:
            yield from inward[: gaps.index(True) + 1]
        elif inward and (
            len(rows) == 1
            or not inward[0][0].sized_like(size)
            or _PAGE_NUMBER.fullmatch(inward[0][0].text)
            or not _like_body(inward[0], inward[1])
        ):
            yield inward[0]


def _like_body(row: list[Line], inner: list[Line]) -> bool:
    """Whether a row is nearly as wide as its neighbour."""
    return sum(line.width for line in row) > 0.8 * sum(line.width for line in inner)


def _is_contents_entry(row: list[Line]) -> bool:
    return _LEADER.search("".join(line.text for line in row).replace(" ", "")[-20:]) is not None


def _pattern(row: list[Line]) -> str:
    return _DIGITS.sub("0", "".join("".join(line.text for line in row).split()))
