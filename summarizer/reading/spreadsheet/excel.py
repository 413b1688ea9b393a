"""The visible sheets of an Excel workbook, as text."""

import io
import warnings
from typing import Any

import openpyxl
from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils.escape import unescape

from summarizer.reading import scripts
from summarizer.reading.office.package import opened
from summarizer.reading.spreadsheet.columns import Sheet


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
    sheet.reset_dimensions()  # other programs write wrong ones
    rows = {}
    for number, cells in enumerate(sheet.iter_rows(), 1):
        texts = {i: _text(cell) for i, cell in enumerate(cells) if cell.value is not None}
        if any(texts.values()):
            rows[number] = {i: text for i, text in texts.items() if text}
    return Sheet(sheet.title, rows)


def _text(cell: Any) -> str:
    """Without what is struck out. Numbers and dates need only be told from prose."""
    runs = cell.value if isinstance(cell.value, CellRichText) else [cell.value]
    text = ""
    for run in runs:
        font = getattr(run, "font", None) or cell.font
        if font.strike or cell.data_type == "e":
            continue
        if font.vertAlign == "superscript":
            text += scripts.raised(text, str(run))
        else:
            text += scripts.lowered(str(run)) if font.vertAlign == "subscript" else str(run)
    return unescape(text).replace("\r\n", "\n").replace("\r", "\n").strip()
