"""Paragraphs into a Source, with every character's place on its page."""

from collections.abc import Iterator

import numpy as np

from summarizer.places import Glyphs
from summarizer.reading.builder import Builder, Piece
from summarizer.reading.pdf.hyphens import Joiner
from summarizer.reading.pdf.page import Line, Page
from summarizer.reading.pdf.paragraph import DRAWN_BULLET, Paragraph


def write(paragraphs: list[Paragraph], pages: list[Page], builder: Builder) -> None:
    joiner = Joiner([line.text for paragraph in paragraphs for line in paragraph.lines])
    recognized = {page.number for page in pages if page.ocr}
    last = None
    for paragraph in paragraphs:
        if paragraph.role == "table":
            cells = paragraph.cells or _cells(paragraph)
            pieces = [p for cell in cells for p in (Piece("\t"), *_pieces(cell, joiner))][1:]
        elif paragraph.role == "code":
            pieces = list(_pieces(paragraph.lines, joiner, verbatim=True))
        else:
            bullet = DRAWN_BULLET.match(paragraph.first.text)
            pieces = list(_pieces(paragraph.lines, joiner, skip=bullet.end() if bullet else 0))
        in_table = paragraph.role == last == "table" and (paragraph.close or not paragraph.cells)
        close = in_table or (paragraph.role == last and last in ("item", "contents", "code"))
        ocr = paragraph.first.page in recognized
        builder.add(pieces, paragraph.role, paragraph.level, close=close, ocr=ocr)
        last = paragraph.role


def _cells(row: Paragraph) -> list[list[Line]]:
    """Those of a row that only gaps divide."""
    if len(row.lines) > 1:
        return [row.lines]
    return [[cell] for cell in row.first.cells or row.lines]


def _pieces(
    lines: list[Line], joiner: Joiner, skip: int = 0, verbatim: bool = False
) -> Iterator[Piece]:
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        text = line.text
        if following:
            text = text + "\n" if verbatim else joiner.ending(text, following.text)
        boxes = line.boxes
        if skip or len(text) < len(boxes):
            text, boxes, skip = text[skip:], boxes[skip : len(text)], 0
        if "\xad" in text:  # it only says where a line may break
            shown = np.array([character != "\xad" for character in text[: len(boxes)]])
            text, boxes = text.replace("\xad", ""), boxes[shown]
        yield Piece(text[: len(boxes)], Glyphs(boxes), line.page)
        if len(text) > len(boxes):
            yield Piece(text[-1])
