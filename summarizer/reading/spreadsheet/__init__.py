"""Free-text answers in a table (.csv, .tsv, .xlsx): one column of prose, with its row numbers."""

import re
from dataclasses import replace

from summarizer.errors import SummarizerError
from summarizer.messages import Message
from summarizer.reading.builder import Builder
from summarizer.reading.plain import decode, noting_damage
from summarizer.reading.request import Request
from summarizer.reading.spreadsheet import delimited
from summarizer.reading.spreadsheet.columns import Column, columns, says_nothing
from summarizer.source import Role, Source
from summarizer.text.guess.wraps import blocks
from summarizer.text.lines import BULLET, NUMBER, ends_in_stop
from summarizer.text.normalize import fold, unwrap

_SPACES = re.compile(r"[ \t\xa0]+")


def read(data: bytes, request: Request) -> Source:
    if data.startswith(b"PK\3\4"):
        from summarizer.reading.spreadsheet import excel

        sheets = excel.sheets(data)
    else:
        sheets = [delimited.sheet(decode(data, request.charset))]
    found = columns(sheets)
    if not found:
        raise SummarizerError("file_empty")
    prose = [column for column in found if column.prose]
    chosen = _chosen(found, prose, request.column)
    builder = Builder(request.limit)
    for row, answer in chosen.answers.items():
        role: Role = "notice" if says_nothing(answer) else "body"
        for i, line in enumerate(_lines(answer)):
            builder.add(line, role, close=i > 0, row=row)
    if request.column is None and len(prose) > 1:
        others = _listed([column for column in prose if column is not chosen])
        builder.notices.append(Message("other_columns", column=chosen.name, others=others))
    if hidden := sum(sheet.hidden for sheet in sheets):
        builder.notices.append(Message("rows_hidden", count=hidden))
    if chosen.ragged:
        builder.notices.append(
            Message("rows_ragged", count=len(chosen.ragged), row=chosen.ragged[0])
        )
    names = tuple(column.name for column in found if column.prose or column is chosen)
    return noting_damage(replace(builder.source("answers"), columns=names, column=chosen.name))


def _chosen(found: list[Column], prose: list[Column], wanted: str | None) -> Column:
    """The one with the most prose; or the one with this name, letter, number or part of a name."""
    if wanted is None:
        if not prose:
            raise SummarizerError("no_prose_column", columns=_listed(found))
        return max(prose, key=lambda column: column.prose)
    key = _key(str(wanted))
    for matches in (
        [column for column in found if column.name == wanted],
        [column for column in found if _key(column.name) == key],
        [column for column in found if key in (column.letter.lower(), str(column.index + 1))],
        [column for column in found if key in _key(column.name)],
    ):
        if len(matches) == 1:
            return matches[0]
    raise SummarizerError("no_such_column", column=wanted, columns=_listed(prose or found))


def _key(name: str) -> str:
    return "".join(fold(name).lower().split())


def _listed(found: list[Column]) -> str:
    return ", ".join(f"“{column.name[:60]}”" for column in found[:12]) + ", …" * (len(found) > 12)


def _lines(answer: str) -> list[str]:
    """A break in a cell only wraps the text, unless the answer is a list or lacks stops."""
    answer = _SPACES.sub(" ", answer)
    lines = answer.splitlines()
    is_list = any(BULLET.match(line) or NUMBER.match(line) for line in lines[1:])
    if len(lines) == 1 or (ends_in_stop(answer) and not is_list):
        return [unwrap(answer)]
    return [unwrap(answer[start:end]) for start, end in blocks(answer)]
