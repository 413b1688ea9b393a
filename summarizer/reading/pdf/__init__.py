"""PDF: glyphs → lines → the body, without running heads → reading order → paragraphs."""

import re
import threading

import pypdfium2 as pdfium

from summarizer.errors import SummarizerError
from summarizer.limits import MAX_PDF_PAGES
from summarizer.reading.paragraphs import as_text, check_progress
from summarizer.reading.pdf.flow import paragraphs
from summarizer.reading.pdf.furniture import without_furniture
from summarizer.reading.pdf.glyphs import read_page
from summarizer.reading.pdf.lines import Page
from summarizer.reading.pdf.order import in_reading_order
from summarizer.reading.request import Request
from summarizer.source import Source
from summarizer.text.guess import guess

_PDFIUM = threading.Lock()  # it is not thread-safe, even on separate documents
_UNMAPPED = re.compile("[\ufffd\ue000-\uf8ff]")


def read(data: bytes, request: Request) -> Source:
    return guess(_extract(data, request.limit))


def _extract(data: bytes, limit: int) -> str:
    with _PDFIUM:
        pages = _pages(data, limit)
    text = as_text(paragraphs([in_reading_order(lines) for lines in without_furniture(pages)]))
    if not text:
        raise SummarizerError("pdf_scanned")
    if 4 * len(_UNMAPPED.findall(text)) > len(text):
        raise SummarizerError("pdf_garbled")
    return text


def _pages(data: bytes, limit: int) -> list[Page]:
    """Closes all that it opens: the garbage collector would do so outside the lock."""
    try:
        with pdfium.PdfDocument(data) as document:
            if len(document) > MAX_PDF_PAGES:
                raise SummarizerError(
                    "pdf_too_many_pages", pages=len(document), limit=MAX_PDF_PAGES
                )
            from_browser = "Skia" in document.get_metadata_value("Producer")
            pages, chars = [], 0
            for page in document:
                text = page.get_textpage()
                chars += text.count_chars()
                check_progress(int(chars * 0.9), limit)  # the count includes line ends
                pages.append(read_page(page, text, from_browser))
                page.close()
            return pages
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise SummarizerError("file_locked") from None
        raise SummarizerError("file_corrupt", format="PDF") from None
