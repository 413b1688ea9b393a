"""The visible sheets of an Excel workbook, as text."""

import io
import re
import warnings
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser

from summarizer.reading import scripts
from summarizer.reading.office.package import opened
from summarizer.reading.spreadsheet.columns import Sheet

_LAST = 16_384  # column
_BREAK = re.compile(r"\r\n?")


def sheets(data: bytes) -> list[Sheet]:
    with opened(data, "Excel") as package, warnings.catch_warnings(action="ignore"):
        for part in package.archive.namelist():
            if part.endswith(".xml"):
                package.content(part)  # which refuses one that inflates too far
        book = openpyxl.load_workbook(
            io.BytesIO(data), read_only=True, data_only=True, keep_links=False, rich_text=True
        )
        return [_sheet(sheet) for sheet in book.worksheets if sheet.sheet_state == "visible"]


def _sheet(sheet: Any) -> Sheet:
    """Row by row from openpyxl's parser: its read-only sheets forget looks and what is hidden."""
    rows, hidden, unseen = {}, 0, None
    with sheet._get_source() as xml:
        parser = WorkSheetParser(xml, sheet._shared_strings, data_only=True, rich_text=True)
        for number, cells in parser.parse():
            if unseen is None:  # the columns are described before the first row
                unseen = _hidden_columns(parser.column_dimensions.values())
            shown = (cell for cell in cells if cell["column"] not in unseen)
            filled = (ReadOnlyCell(sheet, **cell) for cell in shown if cell["value"] is not None)
            texts = {cell.column - 1: text for cell in filled if (text := _text(cell))}
            if _is_hidden(parser.row_dimensions.pop(str(number), {})):
                hidden += bool(texts)
            elif texts:
                rows[number] = texts
    return Sheet(sheet.title, rows, hidden=hidden)


def _is_hidden(dimensions: dict[str, str]) -> bool:
    return dimensions.get("hidden") in ("1", "true")


def _hidden_columns(dimensions: Iterable[dict[str, str]]) -> set[int]:
    """Their numbers, from 1."""
    spans = ((int(each["min"]), int(each["max"])) for each in dimensions if _is_hidden(each))
    return {number for first, last in spans for number in range(first, min(last, _LAST) + 1)}


def _text(cell: Any) -> str:
    """Without what is struck out. Numbers and dates need only be told from prose."""
    runs = cell.value if isinstance(cell.value, CellRichText) else [cell.value]
    fonts = [getattr(run, "font", None) or cell.font for run in runs]
    kept = [
        (str(run), font.vertAlign) for run, font in zip(runs, fonts, strict=True) if not font.strike
    ]
    text = ""
    for (words, shift), (after, _) in pairwise([*kept, ("", None)]):
        if shift == "superscript":
            text += scripts.raised(text, words, after)
        else:
            text += scripts.lowered(words) if shift == "subscript" else words
    return "" if cell.data_type == "e" else _BREAK.sub("\n", unescape(text)).strip()
