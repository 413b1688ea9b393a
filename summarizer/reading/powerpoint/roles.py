"""What each line of a slide is. A bullet is a sentence; a label in a diagram is not."""

import re
from collections import Counter

from summarizer.reading.office.blocks import join_code, mark_links
from summarizer.reading.office.paragraph import Paragraph, width
from summarizer.reading.office.wording import (
    goes_on,
    is_prose,
    is_unfinished,
    starts_anew,
    take_bullet,
)
from summarizer.reading.powerpoint.order import in_reading_order
from summarizer.reading.powerpoint.shapes import Shape, Slide
from summarizer.source import Role
from summarizer.text.lines import ends_in_stop

_TITLE_BAND, _FOOT_BAND = 0.25, 0.82  # of the slide's height
_LONGEST_TITLE, _LONGEST_LABEL, _LONGEST_CONTACT = 140, 24, 120
_LONGEST_ROW = 80
_WIDEST_SIDEBAR = 0.35
_SMALL_PRINT = 12  # points
_FEWEST_REPEATS = 3
_ADDRESS = re.compile(r"[\w.-]@[\w-]+\.\w")
_NOTE = re.compile(r"[*＊※†]|[(（]?(?:注|訳注|Note)\s*\d*[)）:：]")
_CODE = re.compile(
    r"^\s*(?:/\*|\*/|//|#include|#!|\$ |</?\w+[ >]|import |def )|[;{}]$|\*/$|\w\(.*\)\s*[:{]$"
)
_COMMENTED = re.compile(r"\s*\*")
_REMINDER = re.compile(r"TODO|FIXME|TBD")
_THANKS = re.compile(
    r"(?:ご[清静]聴|以上(?:です|になります)|ありがとうございました"
    r"|Thank(?:s| you)\b|(?:Any )?questions\?|Q ?& ?A$).{0,30}$",
    re.I,
)
_PEOPLE = re.compile(
    r"(?:(?:our|the|project) )?(?:team|(?:team )?members|authors|speakers?|presenters?|contacts?"
    r"|contact (?:us|information)|about me|who am i\??)"
    r"|自己紹介|(?:チーム)?メンバー(?:紹介)?|発表者|講師紹介|連絡先",
    re.I,
)
_AGENDA = re.compile(
    r"(?:today's )?(?:agenda|outline)|.{0,10}目次.{0,8}"
    r"|アジェンダ|アウトライン|(?:本日|今日|発表)の(?:内容|流れ)",
    re.I,
)


def running_text(slides: list[Slide]) -> set[str]:
    """Text that was typed in the same place on many slides, in place of a footer."""
    seen = Counter(
        place
        for slide in slides
        for place in {
            (_unnumbered(shape, slide), round(shape.area.top, 1))
            for shape in slide.shapes
            if shape.kind == "box"
        }
    )
    often = max(_FEWEST_REPEATS, len(slides) / 2)
    return {text for (text, _), count in seen.items() if count >= often}


def slide_lines(slide: Slide, running: set[str], level: int) -> list[Paragraph]:
    """The title, which is a heading of `level`, then the content, then the speaker's notes."""
    shapes = [s for s in slide.shapes if s.kind != "box" or _unnumbered(s, slide) not in running]
    title = _title(shapes, slide)
    shapes = in_reading_order([shape for shape in shapes if shape is not title])
    lines = [line for shape in shapes for line in _shape_lines(shape)]
    if title:
        heading, *rest = title.lines
        for line in rest:
            heading.extend(line)
        is_cover = slide.number == 1 and (slide.layout == "title" or _is_bare(shapes))
        heading.role, heading.level = "title" if is_cover else "heading", level
        role = "author" if is_cover else _role_under(heading.text)
        for line in lines if role else ():
            if line.role in (None, "figure") and (role == "contents" or not is_prose(line.text)):
                line.role = role
        lines.insert(0, heading)
    notes = _whole(slide.notes, on_slide=False)
    for note in notes:
        note.role = note.role or ("notice" if _REMINDER.match(note.text) else _by_wording(note))
    return join_code(lines) + notes


def _text(shape: Shape) -> str:
    return "\n".join(line.text for line in shape.lines)


def _unnumbered(shape: Shape, slide: Slide) -> str:
    """Without the slide's own number. Any other figure that differs makes the text another."""
    number = rf"^{slide.number}(?=\s)|(?<![\d,]){slide.number}(?=\s*(?:/\s*\d+|-)?$)"
    return re.sub(number, "#", _text(shape), count=1)


def _is_bare(shapes: list[Shape]) -> bool:
    """Whether there is nothing but names and dates."""
    bullets = sum(bool(line.marker) for shape in shapes for line in shape.lines)
    return bullets < 2 and not any(shape.table for shape in shapes)


def _role_under(title: str) -> Role | None:
    if _PEOPLE.fullmatch(title):
        return "author"
    return "contents" if _AGENDA.fullmatch(title) else "notice" if _THANKS.match(title) else None


def _title(shapes: list[Shape], slide: Slide) -> Shape | None:
    """The title's placeholder, or else the largest text, if it is at the top or nearly alone."""
    if placeholder := next((shape for shape in shapes if shape.kind == "title"), None):
        return placeholder
    worded = [shape for shape in shapes if any(map(str.isalpha, _text(shape)))]
    short = [s for s in worded if len(s.lines) <= 3 and width(_text(s)) <= _LONGEST_TITLE]
    at_top = [s for s in short if s.area.top + s.area.bottom < 2 * _TITLE_BAND]
    is_divider = slide.number == 1 or (len(worded) == len(short) <= 2 and not slide.has_picture)
    candidates = short if slide.number == 1 or (is_divider and not at_top) else at_top
    best = max(candidates, key=lambda s: (s.lines[0].look.size, -s.area.top), default=None)
    if best is None or best.lines[0].marker or best.lines[-1].text[-1] == "。":
        return None
    sizes = sorted(shape.lines[0].look.size for shape in worded)
    return best if best.lines[0].look.size >= sizes[(len(sizes) - 1) // 2] else None


def _shape_lines(shape: Shape) -> list[Paragraph]:
    if table := shape.table:
        return _whole(table.as_layout()) if table.is_layout() else table.as_data()
    lines = shape.lines
    if _is_listing(lines):
        for line in lines:
            line.role = "code"
        return lines
    at_foot = shape.area.top > _FOOT_BAND
    for line in lines:
        small = at_foot or line.look.size <= _SMALL_PRINT
        if small and shape.kind == "box" and _NOTE.match(line.text):
            line.role = "footnote"
    lines = _whole(lines)
    mark_links(lines)
    is_sidebar = shape.kind == "box" and shape.area.right - shape.area.left < _WIDEST_SIDEBAR
    if is_sidebar and 3 * sum(line.role == "reference" for line in lines) >= len(lines):
        for line in lines:  # further reading
            line.role = "reference"
    has_columns = sum("\t" in line.text for line in lines) >= max(3, len(lines) / 2)
    is_list = sum(bool(line.marker) for line in lines) > 1
    for at, line in enumerate(lines):
        is_label = width(line.text) <= _LONGEST_LABEL and not ends_in_stop(line.text)
        if has_columns and "\t" in line.text and width(line.text) <= _LONGEST_ROW:
            line.role, line.close = "table", at > 0 and lines[at - 1].role == "table"
        elif role := line.role or _by_wording(line):
            line.role = role
        elif is_label and shape.kind in ("box", "diagram") and not (is_list and line.marker):
            line.role = "figure"
        elif at_foot and shape.kind == "box" and line.look.size <= _SMALL_PRINT:
            line.role = "footnote"
    return lines


def _is_listing(lines: list[Paragraph]) -> bool:
    signs = sum(bool(_CODE.search(line.text)) or line.look.monospaced for line in lines)
    if signs:
        signs += sum(bool(_COMMENTED.match(line.text)) for line in lines)
    if any("/*" in line.text or line.text.rstrip(" …").endswith("*/") for line in lines):
        return True
    bullets = sum(bool(line.marker) and not line.look.monospaced for line in lines)
    is_prose_list = bullets > len(lines) / 2
    enough = signs > 1 or lines[0].look.monospaced
    return enough and signs >= len(lines) / 3 and not is_prose_list


def _by_wording(line: Paragraph) -> Role | None:
    text = line.text
    if line.look.monospaced:
        return "code"
    contact = _ADDRESS.search(text) and width(text) <= _LONGEST_CONTACT
    return "notice" if contact or _THANKS.match(text) else None


def _whole(lines: list[Paragraph], on_slide: bool = True) -> list[Paragraph]:
    whole: list[Paragraph] = []
    for line in lines:
        if whole and (goes_on(whole[-1], line) or (on_slide and _is_fitted(whole[-1], line))):
            whole[-1].extend(line)
            continue
        if not line.role:
            take_bullet(line)
        whole.append(line)
    return whole


def _is_fitted(last: Paragraph, line: Paragraph) -> bool:
    """On a slide, people break a line wherever that makes the text fit its frame."""
    if last.role or line.role or line.marker or last.is_full or last.look.size != line.look.size:
        return False
    if ends_in_stop(last.text) or last.text[-1] in ":：" or starts_anew(line.text):
        return False
    hangs = last.marker and last.level == line.level and width(last.text) > 2 * _LONGEST_LABEL
    return "\t" not in line.text and bool(line.broken or hangs or is_unfinished(last.text))
