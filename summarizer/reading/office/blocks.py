"""The last step of both readers: paragraphs become blocks."""

import re
from dataclasses import replace

from summarizer.reading.builder import Builder, Piece
from summarizer.reading.office.paragraph import Paragraph, width
from summarizer.source import Form, Source
from summarizer.text.guess.roles import refine
from summarizer.text.lines import ends_in_stop

_LINK = re.compile(r"(?:https?://|www\.)[!-~]+")
_LONGEST_LINK_LABEL, _LONGEST_CITATION = 48, 120


def add(builder: Builder, paragraph: Paragraph, page: int | None = None) -> None:
    """What has no role by now is body text, or an item of a list."""
    role = paragraph.role or ("item" if paragraph.marker else "body")
    level = max(paragraph.level, 1) if role in ("heading", "item") else 0
    pieces = paragraph.numbered()
    if page:
        pieces = [Piece(piece.text, piece.origin, page) for piece in pieces]
    builder.add(pieces, role, level, close=paragraph.close)


def finish(builder: Builder, form: Form = "text") -> Source:
    source = builder.source(form)
    return replace(source, blocks=refine(source.text, source.blocks))


def mark_code(lines: list[Paragraph]) -> None:
    """Lines in a monospaced font are code, unless most of the text is typed so."""
    typed = [line for line in lines if line.look.monospaced and not line.role]
    if 2 * sum(len(line.text) for line in typed) < sum(len(line.text) for line in lines):
        for line in typed:
            line.role = "code" if line.text.isascii() else None


def mark_links(lines: list[Paragraph]) -> None:
    """A link with no more than its name is a reference, also where the name has its own line."""
    for at, line in enumerate(lines):
        if line.role or not _LINK.search(line.text):
            continue
        rest = _LINK.sub("", line.text).strip()
        if width(rest) <= _LONGEST_LINK_LABEL and not ends_in_stop(rest):
            line.role, above = "reference", lines[max(at - 1, 0)]
            longest = _LONGEST_LINK_LABEL if above.marker and not line.broken else _LONGEST_CITATION
            is_name = width(above.text) <= longest and not ends_in_stop(above.text)
            if is_name and not rest and not above.role:
                above.role = "reference"


def join_code(lines: list[Paragraph]) -> list[Paragraph]:
    """A listing is one block."""
    whole: list[Paragraph] = []
    for line in lines:
        if whole and line.role == whole[-1].role == "code":
            whole[-1].pieces += [Piece("\n"), *line.numbered()]
        else:
            whole.append(line)
    return whole
