"""What belongs to the paper, not the text: page and line numbers, running heads, watermarks."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from summarizer.reading.pdf.page import Line, Page, body_size, rows_of
from summarizer.reading.pdf.paragraph import stopped

_PAGE_NUMBER = re.compile(
    r"[-–—－‐―−(（\[\s]*(?:page|p\.)?\s*(?:\d{1,5}|[ivx]{1,5}|[〇一二三四五六七八九十]{1,4})\s*"
    r"(?:(?:/|／|of)\s*\d+)?\s*(?:ページ|頁)?[-–—－‐―−)）\]\s]*",
    re.I,
)
_DIGITS = re.compile(r"\d{1,9}")
_COUNTS_PAGES = re.compile(r"^\W*\d|\d\W*$|(?i:page|p\.)\s*\d|\d\s*(?:ページ|頁)")
_DEEPEST = 4  # rows
_MARGIN = 0.2  # of the page: no furniture lies further in


def remove_furniture(pages: list[Page], size: float) -> None:
    """`size` is that of the body."""
    numbers = _line_numbers(pages)
    for page in pages:
        unwanted = numbers.intersection(page.lines).union(_watermarks(page, size))
        page.lines = [line for line in page.lines if line not in unwanted]
        page.sideways = [line for line in page.sideways if not _in_sideways_margin(line, page)]
    outer = [(page, line, alone) for page in pages for line, alone in _outer_lines(page, size)]
    alike: dict[str, list[Line]] = defaultdict(list)
    for _, line, _ in outer:
        alike[_pattern(line)].append(line)
    furniture = {line for lines in alike.values() for line in _running(lines, pages, size)}
    furniture |= {line for page, line, alone in outer if _is_page_number(line, page, alone, size)}
    # A head that changes with the chapter or the slide stands level with one that does not.
    levels = Counter(round(line.y / 3) for line in furniture)
    furniture |= {
        line
        for page, line, _ in outer
        if _is_lone_head(line, page, size)
        or (levels[round(line.y / 3)] > 1 and line.size < 1.02 * size and _edge(line, page) < 0.07)
    }
    for page in pages:
        page.lines = [line for line in page.lines if line not in furniture]


def _pattern(line: Line) -> str:
    return _DIGITS.sub("0", "".join(line.text.split()))


def _edge(line: Line, page: Page) -> float:
    """How far a line is from the top or the foot, as a share of the page."""
    if page.vertical and (along := min(line.right, page.width - line.left) / page.width) < 0.12:
        return along
    return min(line.y, page.height - line.y) / page.height


def _outer_lines(page: Page, size: float) -> Iterator[tuple[Line, bool]]:
    """The lines that a gap parts from the rest, and whether each has its row nearly to itself."""
    rows = rows_of(page.lines)
    steps = [b[0].y - a[0].y for a, b in pairwise(rows)]
    pitch = min(max(median(steps), 1.15 * size), 2.2 * size) if steps else size
    for inward in (rows[: _DEEPEST + 1], rows[: -_DEEPEST - 2 : -1]):
        outer = [row for row in inward if _edge(row[0], page) < _MARGIN]
        for row in outer[: _parted(inward, len(outer), pitch, size)]:
            yield from ((line, len(row) == 1) for line in row if not line.tag.cell)
    for row in (*rows[:_DEEPEST], *rows[-_DEEPEST:]):  # a slide's number may be close to its text
        yield from (
            (line, False)
            for line in row[-1:]
            if line.text.isdecimal() and not line.tag.cell and _edge(line, page) < 0.1
        )
    long = [line for line in page.lines if line.right - line.left > 12 * line.size]
    if long:
        start = min([_MARGIN * page.width, *[line.left for line in long]])
        end = max([(1 - _MARGIN) * page.width, *[line.right for line in long]])
        for row in rows:
            for line in row:
                outside = line.right < start - 0.4 * size or line.left > end + 0.4 * size
                if outside and (len(row) == 1 or page.vertical or line.size < 0.95 * size):
                    yield line, page.vertical


def _parted(inward: list[list[Line]], most: int, pitch: float, size: float) -> int:
    """How many rows from the edge stand apart from the text, by a gap or by their size."""
    gaps = [abs(a[0].y - b[0].y) > 1.3 * pitch for a, b in pairwise(inward)][:most]
    if True in gaps:
        return len(gaps) - gaps[::-1].index(True)
    if len(inward) < 2:
        return 1
    row, inner = inward[:2]
    narrow = sum(line.width for line in row) < 0.8 * sum(line.width for line in inner)
    unlike = not row[0].sized_like(size) and not row[0].sized_like(inner[0].size)
    return int(unlike or (narrow and len(row) <= 2 and not stopped(row[-1].text)))


def _running(alike: list[Line], pages: list[Page], size: float) -> Iterator[Line]:
    """Of lines that differ only in their numbers, those that come again at the same height."""
    places: dict[int, list[Line]] = defaultdict(list)
    place = None
    for line in sorted(alike, key=lambda line: line.y):
        place = place if place is not None and line.y - place < 0.7 * size else round(line.y)
        places[place].append(line)
    for lines in places.values():
        line, count = lines[0], len({line.page for line in lines})
        edge = _edge(line, pages[line.page - pages[0].number])
        if count < 2 or not _numbers_count_pages(lines):
            continue
        same = len({line.text for line in lines}) == 1
        often = count >= 0.3 * len(pages)
        if _PAGE_NUMBER.fullmatch(line.text):
            running = not same and (often or edge < 0.12)
        elif line.size > 1.1 * size:  # a heading, unless it is on nearly every page
            everywhere = count >= max(3, 0.7 * len(pages)) or (
                count == len(pages) and line.size < 1.2 * size
            )
            running = same and everywhere and not stopped(line.text)
        elif stopped(line.text):
            running = (line.size < 0.95 * size and (often or edge < 0.06)) or (same and edge < 0.08)
        elif not same and not _COUNTS_PAGES.search(line.text):
            running = line.size < 0.95 * size or edge < 0.06
        else:
            running = edge < 0.09 or (often and (same or not line.bold))
        yield from lines if running else ()


def _numbers_count_pages(lines: list[Line]) -> bool:
    """Whether each number in these lines either stays the same or goes up with the page."""
    by_page = {
        line.page: list(map(int, _DIGITS.findall("".join(line.text.split())))) for line in lines
    }
    pairs = list(pairwise(sorted(by_page.items())))
    regular = sum(
        all(b - a in (0, later - page) for a, b in zip(first, second, strict=False))
        for (page, first), (later, second) in pairs
    )
    return regular >= 0.6 * len(pairs)


def _is_page_number(line: Line, page: Page, alone: bool, size: float) -> bool:
    if not _PAGE_NUMBER.fullmatch(line.text) or line.size > 1.6 * size:
        return False
    if page.vertical and line.text.isalpha():  # a kanji numeral may as well number an item
        return not 0.07 < line.centre / page.width < 0.93
    return alone or (_edge(line, page) < 0.06 and line.size < 1.2 * size)


def _is_lone_head(line: Line, page: Page, size: float) -> bool:
    """Small words at the very top, on a document too short to show that they repeat."""
    small = line.size < 0.95 * size and not stopped(line.text)
    return small and line.y < 0.06 * page.height and not line.bold


def _in_sideways_margin(line: Line, page: Page) -> bool:
    """Sideways lines are placed on the page turned their way, where its sides are top and foot."""
    return min(line.y, page.width - line.y) < 0.11 * page.width and not (
        stopped(line.text) and len(page.sideways) > 3
    )


def _line_numbers(pages: list[Page]) -> set[Line]:
    """Columns of numbers that go up evenly beside the text, and are no part of a list or table."""
    columns = [(column, page) for page in pages for column in _counting_columns(page)]
    sure = [column for column, page in columns if _numbers_lines(column, page)]
    # Where most pages have them, so has one of headings or short lines.
    places = Counter(round(column[0].right / 5) for column in sure)
    usual = {place for place, count in places.items() if 3 * count > len(pages)}
    sure += [column for column, _ in columns if round(column[0].right / 5) in usual]
    return {line for column in sure for line in column}


def _counting_columns(page: Page) -> Iterator[list[Line]]:
    numbers = [line for line in page.lines if line.text.isdecimal() and len(line.text) < 6]
    columns: list[list[Line]] = []
    for line in sorted(numbers, key=lambda line: line.left):
        if columns and line.left < columns[-1][0].right + 0.5 * line.size:
            columns[-1].append(line)
        else:
            columns.append([line])
    for column in (column for column in columns if len(column) > 2):
        column.sort(key=lambda line: line.y)
        steps = Counter(int(b.text) - int(a.text) for a, b in pairwise(column))
        step, count = steps.most_common(1)[0]
        if step in (1, 5, 10) and count >= max(2, 0.75 * len(column) - 1):
            yield column


def _numbers_lines(column: list[Line], page: Page) -> bool:
    top, bottom = column[0].y - 2, column[-1].y + 2
    beside = [line for line in page.lines if top < line.y < bottom and not line.text.isdecimal()]
    if not beside or sum(line.overlaps(column[0]) for line in beside) > 0.1 * len(beside):
        return False
    rows, counted = (
        len(rows_of(beside)),
        max(int(line.text) for line in column) - int(column[0].text) + 1,
    )
    is_ruler = len(column) >= 15 and (
        rows < 0.85 * len(column) or column[0].size < 0.8 * body_size(beside)
    )
    long = [line for line in beside if line.width > 12 * line.size]
    widest = max(line.width for line in beside)
    wrapped = sum(line.width > 0.85 * widest and not stopped(line.text) for line in long)
    in_prose = len(long) > 0.4 * len(beside) and wrapped >= 0.3 * min(rows, len(column))
    return is_ruler or (in_prose and (counted >= 0.8 * rows or len(column) >= 30))


def _watermarks(page: Page, size: float) -> Iterator[Line]:
    """Level text, pale or very large, that is tiled or lies over other text."""
    suspects = [line for line in page.lines if _is_pale(line.ink) or line.size > 3 * size]
    if not suspects or 2 * len(suspects) > len(page.lines) > 200:
        return
    texts = Counter(line.text for line in suspects)
    marks = set(suspects)
    others = [line for line in page.lines if line not in marks]
    for line in suspects[:200]:
        under = sum(
            abs(other.y - line.y) < 0.4 * max(line.size, other.size)
            and min(line.right, other.right) - max(line.left, other.left) > 1.5 * other.size
            for other in others
        )
        tiled = texts[line.text] > 3 and len(line.text) > 1 and _is_pale(line.ink)
        if tiled or (under and len(line.text) > 1):
            yield line


def _is_pale(ink: int) -> bool:
    """White is not: it is written on something dark."""
    return ink != 0 and 480 < (ink >> 16) + (ink >> 8 & 255) + (ink & 255) < 750
