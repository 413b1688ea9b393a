"""What a PDF says of its own structure: tags and bookmarks."""

import ctypes
from collections import defaultdict
from itertools import count, islice

import pypdfium2 as pdfium
from pypdfium2 import raw

from summarizer.reading.pdf.library import address, unchecked, wide_string
from summarizer.reading.pdf.page import Tag

_MOST = 5_000  # elements on a page, or bookmarks
_DEEPEST = 30
# What lies within one of these is what they are, whatever its own tag.
_TELLING = {
    *("Title", "H", "H1", "H2", "H3", "H4", "H5", "H6"),
    *("TOC", "TOCI", "Caption", "Note", "Footnote", "FENote", "BibEntry"),
}


def read_tags(page: pdfium.PdfPage) -> dict[int, Tag]:
    """The tag of each piece of marked content."""
    tree = raw.FPDF_StructTree_GetForPage(page)
    if not tree:
        return {}
    kind_of, children, child, mark = (
        unchecked(f"FPDF_StructElement_{name}")
        for name in ("GetType", "CountChildren", "GetChildAtIndex", "GetChildMarkedContentID")
    )
    buffer, numbers = ctypes.create_string_buffer(64), count(1)
    tags: dict[int, Tag] = {}

    def visit(element: ctypes.c_void_p, tag: Tag, depth: int) -> None:
        number = next(numbers)
        size = kind_of(element, buffer, len(buffer))
        tag = _inside(tag, buffer.raw[: max(0, size - 2) : 2].decode("latin-1"), number)
        for i in range(children(element) if depth < _DEEPEST and number < _MOST else 0):
            if inner := child(element, i):
                visit(ctypes.c_void_p(inner), tag, depth + 1)
            else:
                tags[mark(element, i)] = tag

    try:
        for i in range(raw.FPDF_StructTree_CountChildren(tree)):
            if top := raw.FPDF_StructTree_GetChildAtIndex(tree, i):
                visit(address(top), Tag(), 0)
    finally:
        raw.FPDF_StructTree_Close(tree)
    tags.pop(-1, None)
    return tags


def _inside(outer: Tag, name: str, number: int) -> Tag:
    if outer.name in _TELLING:
        return outer
    if name in _TELLING or name in ("P", "LI"):
        return Tag(name, number, *outer[2:])
    if name == "Table":
        return Tag(table=number)
    if name == "TR":
        return Tag(table=outer.table, row=number)
    return outer._replace(cell=number) if name in ("TD", "TH") else outer


def read_bookmarks(document: pdfium.PdfDocument) -> dict[int, list[tuple[int, str]]]:
    """The level and title of each bookmark, by the number of its page."""
    found = defaultdict(list)
    for bookmark in islice(document.get_toc(), _MOST):
        place = bookmark.get_dest()
        if place and (index := place.get_index()) is not None:
            title = wide_string(raw.FPDFBookmark_GetTitle, bookmark)
            found[index + 1].append((bookmark.level + 1, title))
    return found
