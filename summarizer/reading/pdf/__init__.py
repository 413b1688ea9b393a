"""PDF: glyphs → lines → the body, without furniture → reading order → paragraphs → roles."""

import re
from importlib import import_module
from importlib.util import find_spec
from itertools import groupby

from summarizer.errors import SummarizerError
from summarizer.messages import Message
from summarizer.reading.pdf.extract import read_pages
from summarizer.reading.pdf.layout import assemble
from summarizer.reading.pdf.page import Page
from summarizer.reading.request import Request
from summarizer.source import Source

_UNMAPPED = re.compile("[\ufffd\ue000-\uf8ff]")


def read(data: bytes, request: Request) -> Source:
    pages = read_pages(data, request.limit)
    notices = _recognize(pages, data, request)
    source = assemble(pages, request, [*notices, *_unmapped(pages)])
    if not source.text:
        raise SummarizerError("file_empty")
    return source


def _recognize(pages: list[Page], data: bytes, request: Request) -> list[Message]:
    """Put OCR's pages in place of those without usable text, or say that they were not read."""
    numbers = [page.number for page in pages if page.needs_ocr]
    if not numbers:
        return []
    try:
        if not find_spec("summarizer.reading.scan"):
            raise SummarizerError("pdf_garbled" if any(p.garbled for p in pages) else "pdf_scanned")
        for page in import_module("summarizer.reading.scan").pdf_pages(data, numbers, request):
            pages[page.number - 1] = page
    except SummarizerError as error:
        if not any(page.lines and not page.needs_ocr for page in pages):
            raise
        reason = Message(error.code, **error.details)
        return [Message("pdf_pages_unread", n=len(numbers), pages=_ranges(numbers), reason=reason)]
    return []


def _unmapped(pages: list[Page]) -> list[Message]:
    """Name the pages with characters that their fonts do not identify, formulas' signs aside."""
    numbers = [
        page.number
        for page in pages
        if _UNMAPPED.search("".join([line.text for line in page.lines if not line.math]))
    ]
    return [Message("pdf_unmapped", n=len(numbers), pages=_ranges(numbers))] if numbers else []


def _ranges(numbers: list[int]) -> str:
    """
    >>> _ranges([1, 3, 4, 5])
    '1, 3–5'
    """
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda at: at[1] - at[0])]
    named = [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    return ", ".join(named[:12] + ["…"] * (len(named) > 12))
