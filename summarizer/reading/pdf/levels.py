"""How deep each heading is."""

from typing import NamedTuple

from summarizer.reading.pdf.paragraph import RUN_IN, Paragraph, numbering
from summarizer.text.guess.roles import is_main_heading, section_role

_DEEPEST = 6
_CAPITALS = 1.25  # how much larger they look
_CHAPTERS = ("0", "Ⅰ", "第0章")  # numberings


class _Style(NamedTuple):
    size: float  # 0 for a heading that is run in and has no number: it is below all others
    bold: bool
    numbering: str
    level: int = 0


def set_levels(paragraphs: list[Paragraph]) -> None:
    """A style that is new is a level deeper, and one seen before goes back to its own level."""
    headings = [p for p in paragraphs if p.role == "heading"]
    declared = [p.level for p in headings if p.level > 0]
    believed = 2 * len(declared) > sum(p.level != RUN_IN for p in headings)
    top = min(declared, default=1)
    above: list[_Style] = []  # of the sections that are open, from the outermost
    for heading in headings:
        style = _style(heading)
        if believed and heading.level > 0:
            level = heading.level - top + 1
        else:
            level = 1 if _opens_main_part(heading, style, above) else _level(style, above)
        above = [*(other for other in above if other.level < level), style._replace(level=level)]
        heading.level = min(level, _DEEPEST)


def _style(heading: Paragraph) -> _Style:
    first, text = heading.first, heading.text
    shape = numbering(text)
    size = 0 if heading.level == RUN_IN and not shape else first.size
    return _Style(size * (_CAPITALS if text.isascii() and text.isupper() else 1), first.bold, shape)


def _opens_main_part(heading: Paragraph, style: _Style, above: list[_Style]) -> bool:
    """Abstract, References and the like, or the first numbered section after an abstract."""
    if not above:
        return True
    prominent = style.size >= 0.9 * above[0].size
    if style.numbering:
        after_abstract = len(above) == 1 and not above[0].numbering
        return prominent and after_abstract and style.numbering in _CHAPTERS
    if not style.size:  # a run-in "Methods" is part of the abstract, but "Funding" is not
        return bool(section_role(heading.text))
    return prominent and is_main_heading(heading.text)


def _level(style: _Style, above: list[_Style]) -> int:
    for other in reversed(above):
        if style.numbering and style.numbering == other.numbering and style.size < 1.3 * other.size:
            return other.level
    return next((other.level for other in above if _closes(style, other)), above[-1].level + 1)


def _closes(style: _Style, other: _Style) -> bool:
    """Whether a heading in this style ends the section of one in the other."""
    alike = abs(style.size - other.size) <= 0.04 * style.size and style.bold == other.bold
    if not (style.numbering and other.numbering):
        unnumbered_peer = not other.numbering and style.numbering in ("", *_CHAPTERS)
        return (alike and unnumbered_peer) or style.size > 1.08 * other.size
    parent = (other.numbering + ".").startswith(style.numbering + ".")  # as 2 is of 1.3
    return parent or style.size > 1.25 * other.size
