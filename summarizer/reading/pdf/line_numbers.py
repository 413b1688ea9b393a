"""The numbers in the margin of a manuscript, a bill or a transcript."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from summarizer.reading.pdf.page import Line, Page, body_size, rows_of
from summarizer.reading.pdf.paragraph import stopped


def line_numbers(pages: list[Page]) -> set[Line]:
    """Columns of numbers that go up evenly beside the text, and are no part of a list or table."""
    columns = [(column, page) for page in pages for column in _counting_columns(page)]
    sure = [column for column, page in columns if _numbers_lines(column, page)]
    # Where most pages have them, so has one of headings, or of a line or two.
    places = Counter(round(column[0].right / 5) for column in sure)
    usual = {place for place, count in places.items() if 3 * count > len(pages)}
    if usual:
        sure += [[n for n in _numbers(page) if round(n.right / 5) in usual] for page in pages]
    return {line for column in sure for line in column}


def _numbers(page: Page) -> list[Line]:
    return [line for line in page.lines if line.text.isdecimal() and len(line.text) < 6]


def _counting_columns(page: Page) -> Iterator[list[Line]]:
    columns: list[list[Line]] = []
    for line in sorted(_numbers(page), key=lambda line: line.left):
        if columns and line.left < columns[-1][0].right + 0.5 * line.size:
            columns[-1].append(line)
        else:
            columns.append([line])
    for column in (column for column in columns if len(column) > 1):
        column.sort(key=lambda line: line.y)
        steps = Counter(int(b.text) - int(a.text) for a, b in pairwise(column))
        step, count = steps.most_common(1)[0]
        if step in (1, 5, 10) and count >= max(2 if step == 1 else 1, 0.75 * len(column) - 1):
            yield column


def _numbers_lines(column: list[Line], page: Page) -> bool:
    top, bottom = column[0].y - 2, column[-1].y + 2
    beside = [line for line in page.lines if top < line.y < bottom and not line.text.isdecimal()]
    if not beside or sum(line.overlaps(column[0]) for line in beside) > 0.1 * len(beside):
        return False
    rows, numbers = len(rows_of(beside)), [int(line.text) for line in column]
    counted = max(numbers) - numbers[0] + 1
    # Numbers at fixed heights, or in tiny type, are a ruler printed down the margin.
    unlike_text = rows < 0.85 * len(column) or column[0].size < 0.8 * body_size(beside)
    is_ruler = len(column) >= 15 and unlike_text
    long = [line for line in beside if line.width > 12 * line.size]
    widest = max(line.width for line in beside)
    wrapped = sum(line.width > 0.85 * widest and not stopped(line.text) for line in long)
    in_prose = len(long) > 0.4 * len(beside) and wrapped >= 0.3 * min(rows, len(column))
    return is_ruler or (in_prose and (counted >= 0.8 * rows or len(column) >= 30))
