"""`altChunk`: HTML, plain text or another Word file, which Word shows as part of the document."""

from dataclasses import replace
from importlib import import_module

from summarizer.reading.builder import Piece
from summarizer.reading.office.paragraph import Paragraph
from summarizer.reading.request import Request
from summarizer.reading.word.story import Chunk, WordFile
from summarizer.source import Source


def read(file: WordFile, chunk: Chunk, request: Request) -> list[Paragraph]:
    """Its paragraphs have no runs to point to."""
    source = _source(file.package.content(chunk.part), chunk.part, request)
    if source is None:
        file.unread["office_unread_objects"] += 1
        return []
    file.count(len(source.text))
    found: list[Paragraph] = []
    for block in source.blocks:
        text = source.text[block.start : block.end]
        close = source.text[max(block.start - 2, 0) : block.start] != "\n\n"
        found.append(
            Paragraph(
                [Piece(text)], text, role=block.role, level=block.level, close=close and bool(found)
            )
        )
    return found


def _source(data: bytes, name: str, request: Request) -> Source | None:
    request = replace(request, charset=None)
    if data.startswith(b"{\\rtf"):
        return None
    if data.startswith(b"PK\3\4"):
        reader = import_module("summarizer.reading.word").read
    elif name.lower().endswith(".txt"):
        reader = import_module("summarizer.reading.plain").read
    else:
        reader = import_module("summarizer.reading.html").read_whole
    if data[:12].lower() == b"mime-version" or name.lower().endswith((".mht", ".mhtml")):
        import email

        pages = (
            p for p in email.message_from_bytes(data).walk() if p.get_content_subtype() == "html"
        )
        page = next(pages, None)
        if page is None or not isinstance(payload := page.get_payload(decode=True), bytes):
            return None
        data, request = payload, replace(request, charset=page.get_content_charset())
    source: Source = reader(data, request)
    return source
