"""PDF: glyphs → lines → the body, without furniture → reading order → paragraphs → roles.

Start with `extract`, which makes each page's lines, and `layout`, which runs the later steps.
docs/pdf.md says which module holds which rules.
"""

from summarizer.reading.pdf.extract import read_pages
from summarizer.reading.pdf.layout import assemble
from summarizer.reading.request import Request
from summarizer.source import Source

__all__ = ["assemble", "read", "read_pages"]


def read(data: bytes, request: Request) -> Source:
    """Without OCR, which `reading.scan` adds between these two steps."""
    return assemble(read_pages(data, request), request)
