"""A short cut for the rows of a long table, nearly all of which hold only plain values."""

from lxml.etree import _Element as Element

from summarizer.places import Run
from summarizer.reading.builder import Piece
from summarizer.reading.office.package import attribute, local
from summarizer.reading.office.paragraph import Paragraph
from summarizer.reading.office.wording import is_prose
from summarizer.reading.scripts import symbol_font
from summarizer.reading.word.inline import Inline

# Elements that change neither a row's text nor its columns.
# fmt: off
_PLAIN = {
    "tr", "trPr", "trHeight", "cantSplit", "cnfStyle", "tc", "tcPr", "tcW", "tcBorders", "tcMar",
    "top", "left", "bottom", "right", "shd", "vAlign", "noWrap", "hideMark", "p", "pPr", "pStyle",
    "jc", "spacing", "ind", "widowControl", "snapToGrid", "r", "rPr", "rFonts", "b", "bCs", "i",
    "iCs", "sz", "szCs", "color", "kern", "lang", "noProof", "t", "proofErr",
}
# fmt: on


def plain_row(row: Element, inline: Inline) -> Paragraph | None:
    """The text that the full reading would give, or None if the row needs that.

    Only its first run has a place: one for each cell would take more memory than all the rest.
    """
    if (
        inline.fields
        or inline.spans
        or not _PLAIN.issuperset(map(local, {e.tag for e in row.iter()}))
    ):
        return None
    for element in row.iter("{*}pStyle", "{*}rFonts"):
        if not _is_plain(element, inline):
            return None
    cells: list[str] = []
    first, paragraphs = None, 0
    for element in row.iter("{*}tc", "{*}p", "{*}t"):
        if (name := local(element.tag)) == "tc":
            cells.append("")
        elif name == "p":
            paragraphs += 1
        elif element.text:
            cells[-1] += element.text
            first = element if first is None else first
    if first is None or not 1 < len(cells) == paragraphs or not all(map(_is_value, cells)):
        return None
    text = "\t".join(cells)
    before, opening, after = text.partition(first.text)
    place = Run(inline.part, inline.numbers[first.getparent()], 0, len(opening))
    return Paragraph([Piece(before), Piece(opening, place), Piece(after)], text, role="table")


def _is_value(text: str) -> bool:
    return text.isprintable() and text == text.strip() and not is_prose(text)


def _is_plain(element: Element, inline: Inline) -> bool:
    if local(element.tag) == "rFonts":
        return not any(map(symbol_font, element.values()))
    style = attribute(element)
    format = inline.styles.format(style, ())
    changes_text = format.hidden or format.symbol_font or format.look.script
    return not changes_text and "numId" not in inline.styles.style(style).paragraph
