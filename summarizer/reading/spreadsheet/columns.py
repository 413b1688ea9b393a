"""A table's header, its columns, and which of them hold prose."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from summarizer.text.en.words import is_title_case
from summarizer.text.lines import ends_in_stop
from summarizer.text.normalize import fold, unwrap

Cells = dict[int, str]  # those that are filled, by column from 0

_TOP = 30  # rows in which the header is looked for
_DATUM = re.compile(r"(?!Q\d)[A-Z#]{0,4}[-_]?[¥$€£]?\d[\d\s/:.,+%年月日時分秒TZAPM-]*")
_PROMPT = re.compile(
    r"(?:[?？]|ください。?|下さい。?)(?:\s*[(（].*[)）])?$"
    r"|^(?:Q\d|問\d|Please (?:tell|describe|explain))"
)
_LABEL = re.compile(
    r"(?:自由記[述入載]|意見|感想|要望|コメント|回答|内容|本文|理由|レビュー|欄"
    r"|\b(?:comment|answer|response|feedback|review|text|description|message)s?)(?:\s*[(（].*)?$",
    re.I,
)
_FREE_TEXT = re.compile(
    r"(?:自由記[述入載]欄?|意見|感想|要望|コメント|レビュー|\b(?:comment|feedback|review)s?)$", re.I
)
_JAPANESE_CLAUSE = re.compile(
    r"[^ぁ-ん\s][はがをにでも].|[^ぁ-ん\s][ぁ-ん]*[いたすんる][。．！!]?$|[ぁ-ん][。．、]"
)
_ENGLISH_CLAUSE = re.compile(
    r"(?:\S+\s+){2}(?:\S+\s+)?[a-z]+\s|(?:\S+\s+){3}[a-z]|\S+\s.*\b[a-z]+[.!?]$"
)
_NOTHING = re.compile(
    r"\W*(?:(?:特に|とくに)?(?:なし|無し|ない(?:です)?|無い|ありません|ございません)|特になし|無回答|未回答"
    r"|n/?a|none|nil|null|nan|no|nope|nothing(?: else| to add)?|no comments?)?\W*",
    re.I,
)
_MOST_CHOICES = 10
_LONGEST_CHOICE = 70  # bytes of UTF-8


class Sheet(NamedTuple):
    name: str
    rows: dict[int, Cells]  # those that are not empty, by number from 1
    separator: str | None = None  # of a text file
    hidden: int = 0  # rows that were left out


@dataclass(eq=False)
class Column:
    """`prose` counts the characters of its different answers, or is 0 if they are not prose."""

    name: str
    index: int
    answers: dict[int, str]
    prose: int
    ragged: list[int]  # rows with more cells than the header

    @property
    def letter(self) -> str:
        return _letter(self.index)


def columns(sheets: list[Sheet]) -> list[Column]:
    """Each with a name of its own, which has the sheet's if several sheets hold prose."""
    by_sheet = {sheet.name: _columns(sheet) for sheet in sheets if sheet.rows}
    several = sum(any(column.prose for column in each) for each in by_sheet.values()) > 1
    for sheet, each in by_sheet.items():
        counts = Counter(column.name for column in each)
        for column in each:
            column.name += f" ({column.letter})" * (counts[column.name] > 1)
            column.name = f"{sheet}: " * several + column.name
    return [column for each in by_sheet.values() for column in each]


def says_nothing(answer: str) -> bool:
    """Such as 特になし or N/A."""
    return len(answer) < 30 and _NOTHING.fullmatch(fold(answer)) is not None


def _columns(sheet: Sheet) -> list[Column]:
    header, first = _header(dict(islice(sheet.rows.items(), _TOP)))
    rows = {n: cells for n, cells in sheet.rows.items() if n >= first and cells != header}
    answers: dict[int, dict[int, str]] = defaultdict(dict)
    for number, cells in rows.items():
        for i, cell in cells.items():
            answers[i][number] = cell
    found = []
    for i, cells in sorted(answers.items()):
        name = " ".join(unwrap(header.get(i, _letter(i))).split())
        found.append(Column(name, i, cells, _prose(name, cells), []))
    if header and sheet.separator:
        return _mended(found, rows, max(header), sheet.separator)
    return found


def _header(top: dict[int, Cells]) -> tuple[Cells, int]:
    """The columns' names, if they have any, and the number of the first row of answers."""
    widest = max(map(len, top.values()))
    if widest == 1:
        labels = [n for n, cells in islice(top.items(), 4) if _is_label(*cells.values())]
        first, cells = next(iter(top.items()))
        if not labels and _is_clause(*cells.values()):
            return {}, first
        return top[max(labels, default=first)], max(labels, default=first) + 1
    # A title or a note above the header fills fewer cells than most rows do.
    usual = max(2, Counter(map(len, top.values())).most_common(1)[0][0])
    wide = [n for n, cells in top.items() if len(cells) >= usual]
    first_data = next((n for n in wide if _is_data(top[n])), None)
    above = [n for n in top if first_data is not None and n < first_data and len(top[n]) > 1]
    names = [n for n in (wide if first_data is None else above) if not _is_data(top[n])]
    if not names:
        return {}, wide[0]
    number = max(names[:4], key=lambda n: len(top[n]))
    # Survey tools put further rows of labels under the names.
    has_figures = first_data is not None and any(map(_DATUM.fullmatch, top[first_data].values()))
    more = [n for n in names if n > number and has_figures and _has_labels(top[n])]
    return top[number], max(more, default=number) + 1


def _is_label(cell: str) -> bool:
    return bool(_PROMPT.search(cell) or (len(cell) < 30 and _LABEL.search(cell)))


def _has_labels(cells: Cells) -> bool:
    return any(_is_label(cell) or cell.startswith('{"') for cell in cells.values())


def _is_data(cells: Cells) -> bool:
    """It has a figure, or a statement and nothing that labels a column."""
    if any(_DATUM.fullmatch(fold(cell)) for cell in cells.values()):
        return not any(len(cell) < 12 and _LABEL.match(cell) for cell in cells.values())
    states = any(ends_in_stop(cell) and _is_clause(cell) for cell in cells.values())
    return states and not _has_labels(cells)


def _is_clause(cell: str) -> bool:
    start = unwrap(cell[:200])
    if _ENGLISH_CLAUSE.match(start) and not is_title_case(start):
        return True
    return len(start) > 4 and _JAPANESE_CLAUSE.search(start) is not None


def _is_worded(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not _DATUM.fullmatch(fold(cell))


def _prose(name: str, cells: dict[int, str]) -> int:
    """Under a name such as "Comment", a few words are an answer too."""
    said = Counter(cell for cell in cells.values() if not says_nothing(cell))
    is_answer = _is_worded if _FREE_TEXT.search(name) else _is_clause
    clauses = list(filter(is_answer, said))
    is_choice = len(said) <= min(_MOST_CHOICES, said.total() / 1.5) and not any(
        ends_in_stop(cell) or len(cell.encode()) > _LONGEST_CHOICE for cell in said
    )
    return 0 if is_choice or 3 * len(clauses) < len(said) else sum(map(len, clauses))


def _mended(found: list[Column], rows: dict[int, Cells], last: int, separator: str) -> list[Column]:
    """A separator that was typed in an answer, with no quotation marks, cuts it into cells."""
    named = [column for column in found if column.index <= last]
    ragged = [number for number, cells in rows.items() if max(cells) > last]
    prose = [column for column in named if column.prose]
    if not ragged or not prose or (len(ragged) == len(rows) and prose[-1].index < last):
        return found
    column = max(prose, key=lambda column: column.prose)
    for number in ragged:
        cells, surplus = rows[number], max(rows[number]) - last
        parts = [cells.get(column.index + i, "") for i in range(surplus + 1)]
        column.answers[number] = parts[0] + "".join(
            separator + " " * (part[:1].isascii() and part[:1].isalpha()) + part
            for part in parts[1:]
        )
        for later in named[named.index(column) + 1 :]:
            later.answers[number] = cells.get(later.index + surplus, "")
    for each in named:
        each.answers = dict(sorted(each.answers.items()))
        each.prose, each.ragged = _prose(each.name, each.answers), ragged * (column.index < last)
    return named


def _letter(index: int) -> str:
    return (_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
