"""OCR's lines as the pages of a PDF, whose layout code finds their order, paragraphs and roles."""

import numpy as np

from summarizer.errors import SummarizerError
from summarizer.limits import MAX_OCR_PAGES
from summarizer.messages import Message
from summarizer.reading.pdf import assemble, read_pages
from summarizer.reading.pdf.notices import ranges
from summarizer.reading.pdf.page import Font, Line, Page, Tag, turned
from summarizer.reading.request import Request
from summarizer.reading.scan.lines import Sheet
from summarizer.source import Source

_PAPER = 595  # points: a picture's shorter side is taken to be as long as that of A4
_CLOSE = 0.04
_SMALLER, _LARGER = 0.91, 1.12  # brackets and accents make a line measure more


def of_pictures(sheets: dict[int, Sheet], request: Request) -> Source:
    return assemble(_pages(sheets), request, _illegible(sheets))


def of_pdf(data: bytes, request: Request, sheets: dict[int, Sheet] | None) -> Source | list[int]:
    """Or, if OCR has not been tried, the numbers of the pages that need it."""
    pages = read_pages(data, request)
    scanned = [page.number for page in pages if page.needs_ocr]
    if len(scanned) > MAX_OCR_PAGES:
        too_many = {"pages": len(scanned), "limit": MAX_OCR_PAGES}
        if 2 * len(scanned) > len(pages):  # the rest could not stand for the whole
            raise SummarizerError("ocr_too_many_pages", **too_many)
        return assemble(pages, request, [Message("ocr_too_many_pages", **too_many)])
    if sheets is None:
        return scanned or assemble(pages, request)
    for page in _pages(sheets):
        if not page.needs_ocr:
            pages[page.number - 1] = page
    return assemble(pages, request, _illegible(sheets))


def _illegible(sheets: dict[int, Sheet]) -> list[Message]:
    numbers = [number for number, sheet in sheets.items() if sheet.lines and sheet.illegible]
    return [Message("ocr_illegible", n=len(numbers), pages=ranges(numbers))] if numbers else []


def _pages(sheets: dict[int, Sheet]) -> list[Page]:
    pages = [_page(number, sheet) for number, sheet in sheets.items()]
    _even_out([line for page in pages for line in page.lines])
    return pages


def _even_out(lines: list[Line]) -> None:
    """Type is measured to a pixel or two. Give the commonest size to all near it, and repeat."""
    sizes = np.array([line.size for line in lines])
    lengths = np.array([len(line.text) for line in lines])
    while lengths.any():
        tried = np.unique(sizes[lengths > 0])
        common = tried[((abs(sizes / tried[:, None] - 1) < _CLOSE) @ lengths).argmax()]
        near = (lengths > 0) & (sizes > _SMALLER * common) & (sizes < _LARGER * common)
        for index in np.flatnonzero(near):
            lines[index].size = float(common)
        lengths[near] = 0


def _page(number: int, sheet: Sheet) -> Page:
    """One without lines still needs OCR, and so is named in a notice."""
    scale = _PAPER / min(sheet.width, sheet.height)
    width, height = sheet.width * scale, sheet.height * scale
    boxes = np.array([line.box for line in sheet.lines], np.float32).reshape(-1, 4) * scale
    if sheet.vertical:
        boxes, width, height = turned(boxes, width, height, -1), height, width
    page = Page(number, width, height, ocr=True, vertical=sheet.vertical, needs_ocr=not sheet.lines)
    for found, (left, top, right, bottom) in zip(sheet.lines, boxes.tolist(), strict=True):
        bold = found.bold == len(found.text)
        line = Line(
            found.text, found.glyphs, left, right, (top + bottom) / 2,
            size=max(1, round(found.em * scale, 1)), font=Font(), bold=bold,
            run_in=0 if bold else found.bold, marked=False, math=0, ink=0, tag=Tag(),
        )  # fmt: skip
        (page.sideways if found.sideways else page.lines).append(line)
    return page
