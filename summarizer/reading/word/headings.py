"""Headings made by hand: by size, weight, a typed number or a place before prose."""

import re
from typing import NamedTuple

from summarizer.reading.office.paragraph import Paragraph, width
from summarizer.reading.office.wording import is_prose, is_unfinished
from summarizer.text.guess.roles import is_main_heading
from summarizer.text.lines import ends_in_stop

_LONGEST, _LONGEST_PLAIN = 110, 60
_LARGER = 1.08
_DEEPEST = 6
_BRACKETED = re.compile(r"【[^】]+】|＜[^＞]+＞|<[^>]+>|〈[^〉]+〉|［[^］]+］|（[^（）]{2,20}）")
_DIVISION = re.compile(r"第1[編部章節]|Chapter|Part|Appendix|Annex")
_FIELD = re.compile(r"[:：]\s*\S|\t.*\t|https?://|_{3}")
_SMALL_BULLET = re.compile(r"bullet|[・･•·*＊–-]")


class _Place(NamedTuple):
    """A line between its neighbours. The first line is its own `previous`."""

    previous: Paragraph
    line: Paragraph
    after: list[Paragraph]
    larger: bool
    has_styles: bool  # the document has headings that say that they are


class _Kind(NamedTuple):
    """Headings of one kind share a level: those numbered alike, or else those that look alike."""

    marker: str
    size: float = 0
    bold: bool = False


def mark_headings(lines: list[Paragraph], usual_size: float) -> None:
    has_styles = sum(line.role == "heading" and line.level > 0 for line in lines) > 1
    found = []
    for at, line in enumerate(lines[:-1]):
        if not line.role:
            larger = line.look.size >= usual_size * _LARGER
            place = _Place(lines[max(at - 1, 0)], line, lines[at + 1 : at + 3], larger, has_styles)
            if _may_head(place) and any(rule(place) for rule in _RULES):
                found.append(line)
    for line in found:
        line.role, line.level = "heading", 0
    _give_levels([line for line in lines if line.role == "heading"])


def _may_head(place: _Place) -> bool:
    line, following = place.line, place.after[0]
    if width(line.text) > _LONGEST or not any(map(str.isalpha, line.text)):
        return False
    is_sentence = line.text[-1] in "。．.、," and not (place.larger and line.look.bold)
    is_label = line.boxed and not line.marker and not place.larger
    in_a_list = line.marker and line.marker == following.marker and line.look == following.look
    return not (is_sentence or is_label or (in_a_list and not _names_division(place)))


def _names_division(place: _Place) -> bool:
    """第1章, or Chapter 1."""
    return _DIVISION.match(place.line.marker) is not None


def _has_subsections(place: _Place) -> bool:
    """2 before 2.1."""
    marker = place.line.marker
    return marker in ("1", "1.1") and place.after[0].marker == f"{marker}.1"


def _stands_out(place: _Place) -> bool:
    """Larger, bold or underlined, where what follows is not. A bullet must also lead prose."""
    look, following = place.line.look, place.after[0]
    differs = any(other.role or other.look != look for other in place.after)
    leads_prose = not following.marker and is_prose(following.text)
    is_bullet = place.line.marker.startswith("bullet")
    return (
        (place.larger or look.bold or look.underline) and differs and (leads_prose or not is_bullet)
    )


def _is_worded_as_one(place: _Place) -> bool:
    """【概要】, or Introduction."""
    text = place.line.text
    tagged = text[0] == "【" != place.previous.text[0] and is_prose(place.after[0].text)
    named = tagged or _BRACKETED.fullmatch(text) or is_main_heading(text)
    return bool(named) and _is_phrase(text) and not place.line.marker.startswith("bullet")


def _is_numbered_before_text(place: _Place) -> bool:
    """A number or a large bullet, on a phrase that is not the last item of a list."""
    previous, line, after = place[:3]
    if not line.marker or _SMALL_BULLET.match(line.marker) or not _is_phrase(line.text):
        return False
    ends_list = previous is not line and previous.marker == line.marker
    leads_prose = any(is_prose(other.text) or other.role == "table" for other in after)
    leads_list = bool(after[0].marker) and not place.has_styles
    return not ends_list and (leads_prose or leads_list)


def _stands_alone_before_text(place: _Place) -> bool:
    """The weakest sign, so it counts only in a document without heading styles."""
    previous, line, after = place[:3]
    if place.has_styles or line.marker or line.text[-1] in ":：" or not _is_phrase(line.text):
        return False
    alone = previous is line or previous.role or previous.marker or ends_in_stop(previous.text)
    return bool(alone and (after[0].marker or is_prose(after[0].text)))


_RULES = (
    _names_division,
    _has_subsections,
    _stands_out,
    _is_worded_as_one,
    _is_numbered_before_text,
    _stands_alone_before_text,
)


def _is_phrase(text: str) -> bool:
    return width(text) <= _LONGEST_PLAIN and not _FIELD.search(text) and not is_unfinished(text)


def _give_levels(headings: list[Paragraph]) -> None:
    """Each new kind nests under those that are open, and all under the last styled heading."""
    styled = 0
    kinds: list[_Kind] = []
    for line in headings:
        if line.level:
            styled, kinds = line.level, []
        elif is_main_heading(line.text) and not line.marker:
            line.level, styled, kinds = 1, 0, []
        else:
            kind = _Kind(line.marker) if line.marker else _Kind("", line.look.size, line.look.bold)
            kinds = [*_above(kinds, kind), kind]
            line.level = min(styled + len(kinds), _DEEPEST)


def _above(kinds: list[_Kind], new: _Kind) -> list[_Kind]:
    if new in kinds:
        return kinds[: kinds.index(new)]
    if new.marker == "1" or _DIVISION.match(new.marker):
        return [kind for kind in kinds if kind.marker == "I" or _DIVISION.match(kind.marker)]
    return [kind for kind in kinds if not 0 < kind.size < new.size]
