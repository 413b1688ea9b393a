"""Saying what could not be read."""

import re
from collections.abc import Iterator
from itertools import groupby

from summarizer.errors import SummarizerError
from summarizer.messages import Message
from summarizer.reading.pdf.page import Page

_UNMAPPED = re.compile("[\ufffd\ue000-\uf8ff]")


def unread(pages: list[Page]) -> Iterator[Message]:
    """Raises an error if no page was read."""
    if numbers := [page.number for page in pages if page.needs_ocr]:
        if not any(page.lines and not page.needs_ocr for page in pages):
            raise SummarizerError("pdf_garbled" if any(p.garbled for p in pages) else "pdf_scanned")
        yield Message("pdf_pages_unread", n=len(numbers), pages=ranges(numbers))
    if numbers := [page.number for page in pages if _has_unknown_glyphs(page)]:
        yield Message("pdf_unmapped", n=len(numbers), pages=ranges(numbers))


def _has_unknown_glyphs(page: Page) -> bool:
    """The large brackets of a formula do not count."""
    return bool(_UNMAPPED.search("".join([line.text for line in page.lines if not line.math])))


def ranges(numbers: list[int]) -> str:
    """
    >>> ranges([1, 3, 4, 5])
    '1, 3–5'
    """
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda at: at[1] - at[0])]
    named = [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    return ", ".join(named[:12] + ["…"] * (len(named) > 12))
