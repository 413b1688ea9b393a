"""Lines into paragraphs: which line breaks only wrap the text.

Each rule looks at two lines and says that they are one paragraph (True), that they are not
(False), or nothing (None). The first rule to speak decides.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from statistics import median

from summarizer.reading.pdf.floats import CAPTION
from summarizer.reading.pdf.page import Line
from summarizer.reading.pdf.paragraph import BULLET, DRAWN_BULLET, NUMBER, Paragraph, stopped
from summarizer.text.guess.roles import section_role
from summarizer.text.lines import FIELD
from summarizer.text.normalize import is_japanese

_FIRST_WORD = re.compile(r"[!-~‘’“”À-ɏ]+")
# How few paragraphs start, and how few end.
_GOES_ON = re.compile(
    "(?!はじめ|のち)[をがのにはっゃゅょんるれーァィゥェォッャュョン、。，．）」』]|[,.;)]\\s|と[^ぁ-ん]|とい[うっ]|です|ます|した"
)
_UNFINISHED = re.compile(
    r"(?:[、，,（(「『=]|[a-z][-‐]|[をがやにで]|[^と]は|[^も]の|[^こ]と|して|から|及び|および|又は"
    r"| (?:an?|the|of|to|and|or|by|with|from|that|at|in|on|for|as|is|are|than|its|their|al\.))$"
)
_LIST_END = re.compile(r"(?:[;:：；]|[;,] (?:and|or))$")
_CITATION_KEY = re.compile(r"\[\d{1,3}\]\s?[^\sぁ-んa-z,.，．、。\[]")
_SPEAKER = re.compile(r"[【〔<＜][^】〕>＞]{1,20}[】〕>＞]|[（(]注\s?\d*[)）]")
_HIRAGANA = re.compile("[ぁ-ん]")
_NEIGHBOURS = 3


def column_ends(lines: list[Line]) -> list[float]:
    """The places at which many long lines of a document end."""
    ends = Counter(
        round(line.right / 4) for line in lines if line.right - line.left > 12 * line.size
    )
    least = max(3, 0.04 * ends.total())
    common = [
        4.0 * end for end in ends if ends[end] + ends.get(end + 1, 0) >= least and ends[end] > 1
    ]
    return sorted(common)


def set_margins(lines: list[Line], ends: list[float], furthest: float) -> None:
    """A line's margin is where its neighbours end, or else many of the document's lines."""
    for i, line in enumerate(lines):
        left, right, size = line.left, line.right, line.size
        nearby = sorted([
            other.right
            for other in lines[max(0, i - _NEIGHBOURS) : i + _NEIGHBOURS + 1]
            if other.left < right and left < other.right and abs(other.size - size) < 0.1 * size
        ] or [right])  # fmt: skip
        ragged = 0.6 if is_japanese(line.text[-1]) else 2.5  # ems by which full lines may differ
        together = len(nearby) > 1 and nearby[-1] - nearby[-2] < ragged * size
        if together and nearby[-1] - left > 9 * size:
            line.margin = max(right, nearby[-1]) if _wraps(lines, i, nearby[-1]) else 0
        if not line.margin:
            at = bisect_left(ends, right - size)
            usual = ends[at] if at < len(ends) else furthest
            line.margin = max(right, usual, nearby[-2:][0])


def _wraps(lines: list[Line], i: int, end: float) -> bool:
    """Whether lines that end together nearby are wrapped, and not items of one length."""
    return any(
        a.right > end - 2.5 * a.size
        and not stopped(a.text)
        and not _starts_item(b)
        and not FIELD.match(b.text)
        for a, b in pairwise(lines[max(0, i - _NEIGHBOURS) : i + _NEIGHBOURS + 2])
    )


def usual_pitch(pages: list[list[Line]], size: float) -> float:
    """The step from line to line within a paragraph, in ems."""
    steps = [
        (b.y - a.y) / a.size
        for lines in pages[:: 1 + len(pages) // 12]
        for a, b in pairwise(lines)
        if b.y > a.y and a.sized_like(size) and b.sized_like(size) and a.overlaps(b)
        if a.width > 0.9 * b.width and not stopped(a.text)
    ]
    return min(median(steps), 3) if steps else 1.5


def _starts_item(line: Line) -> bool:
    return line.bulleted or bool(BULLET.match(line.text) or NUMBER.match(line.text))


class Break:
    """The break between the last line of a paragraph, `a`, and the next line, `b`."""

    __slots__ = ("a", "b", "below", "first", "full", "spaced", "step", "stopped", "wide")

    def __init__(self, lines: list[Line], b: Line, pitch: float) -> None:
        self.first, self.b = lines[0], b
        self.a = a = lines[-1]
        self.below = (
            a.page == b.page
            and b.y > a.y
            and b.left < a.right + a.size
            and a.left < b.right + 4 * a.size
        )
        if len(lines) > 1 and lines[-2].page == a.page and a.y > lines[-2].y:
            pitch = max(0.85 * pitch, (a.y - lines[-2].y) / a.size)
        self.step = (b.y - a.y) / (pitch * a.size) if self.below else 1  # in usual steps
        self.spaced = self.step > 1.22
        room, width = (a.margin - a.right) / a.size, (a.right - a.left) / a.size
        self.full = width > 6 and (room < 1 or room < _needs(b.text))
        self.wide = self.full or width > max(3 * room, 10)
        self.stopped = stopped(a.text)


def _needs(text: str) -> float:
    """About how many ems the line before would have needed, to take this one's first word."""
    word = _FIRST_WORD.match(text)
    return 0.6 * word.end() + 1 if word else 2.5  # Japanese carries a few characters over at most


def _mid_sentence(at: Break) -> bool | None:
    """Most breaks, told quickly: a full line, and then a small letter or kana in the same style."""
    start = at.b.text[0]
    if at.full and not (at.stopped or at.spaced) and at.a.size == at.b.size:
        if "ぁ" <= start <= "ん" or (
            "a" <= start <= "z" and at.b.text[1:2].isalpha() and at.b.text[2:3] != ")"
        ):
            return (not at.b.bulleted and (at.a.bold == at.b.bold or start < "~")) or None
    return None


def _other_size(at: Break) -> bool | None:
    slack = 0.13 if at.full and not (at.stopped or at.spaced) and at.a.bold == at.b.bold else 0.075
    return False if abs(at.a.size - at.b.size) > slack * at.a.size else None


def _far_below(at: Break) -> bool | None:
    return False if at.step > 2.3 else None


def _drawn_bullet(at: Break) -> bool | None:
    dash = (
        at.b.text[0] in "–−-*∗o§" and at.full and not at.stopped and not BULLET.match(at.first.text)
    )
    return False if at.b.bulleted or (DRAWN_BULLET.match(at.b.text) and not dash) else None


def _tags_differ(at: Break) -> bool | None:
    a, b = at.a.tag, at.b.tag
    if a.element == b.element or not (a.element and b.element) or at.a.page != at.b.page:
        return None
    return None if at.full and {a.name, b.name} <= {"P", "LI"} else False


def _named_section(at: Break) -> bool | None:
    """References, 謝辞 and the like head a section, however they are set."""
    lone = (at.first is at.a and _names_section(at.a)) or _names_section(at.b)
    return False if lone else None


def _names_section(line: Line) -> bool:
    text = line.text
    return (
        len(text) < 28
        and not text[0].islower()
        and text[-1] not in ".。．"
        and bool(section_role(text))
    )


def _caption(at: Break) -> bool | None:
    starts = (at.spaced or not at.below or not at.full or at.b.run_in) and CAPTION.match(at.b.text)
    return False if starts and (at.below or at.stopped or starts["mark"]) else None


def _note_mark(at: Break) -> bool | None:
    return False if at.b.marked and (at.stopped or at.first.marked or not at.full) else None


def _after_stop(at: Break) -> bool | None:
    """The sentence is whole either way. The paragraph goes on if nothing shows a new one."""
    a, b = at.a, at.b
    if not at.stopped and a.text[-1] not in ":：":
        return None
    if _GOES_ON.match(b.text) and at.full and a.text[-1] in "」』）)":
        return True
    if b.text[0].islower() and at.wide and not (at.spaced or NUMBER.match(b.text)):
        return True
    hangs = at.first is a and bool(_starts_item(a) or _CITATION_KEY.match(a.text))
    indented = at.below and b.left > a.left + 0.5 * a.size and not hangs
    outdented = at.below and a is not at.first and b.left < a.left - 0.5 * a.size
    restyled = ((b.bold or b.run_in > 0) and not a.bold) or (a.bold and not b.bold and not b.run_in)
    opens = _starts_item(b) or _CITATION_KEY.match(b.text) or _SPEAKER.match(b.text)
    return at.full and not (at.spaced or indented or outdented or restyled or opens)


def _heading_ends(at: Break) -> bool | None:
    """A bold line, and then one that is not."""
    a, b = at.a, at.b
    if a.bold and at.first.bold and not b.bold and not b.run_in:
        return at.full and bool(b.text[0].islower() or _GOES_ON.match(b.text))
    return None


def _heading_starts(at: Break) -> bool | None:
    a, b = at.a, at.b
    numbered = (b.bold or b.run_in) and NUMBER.match(b.text) and not b.text[0].islower()
    if numbered and (at.spaced or not at.full or not at.below or a.bold):
        return False
    return False if b.bold and not a.bold and (at.spaced or not at.wide) else None


def _capitals_end(at: Break) -> bool | None:
    """A heading in capitals, and then its first line or a subheading."""
    a, b = at.a.text, at.b.text
    return (
        False
        if at.first is at.a
        and a.isascii()
        and len(a) > 6
        and a.isupper()
        and not b.isupper()
        and b[0].isupper()
        and a[-1].isalpha()
        else None
    )


def _next_item(at: Break) -> bool | None:
    a, b = at.a, at.b
    bullet, number = BULLET.match(b.text), NUMBER.match(b.text) or _SPEAKER.match(b.text)
    if not (bullet or number):
        return None
    if at.spaced or not at.full or _LIST_END.search(a.text):
        return False
    in_list = _starts_item(at.first)
    hangs = in_list and b.left > at.first.left + 0.5 * b.size
    if bullet and b.text[0] not in "・→⇒–−-":
        return bool(_UNFINISHED.search(a.text[-8:])) and not in_list
    return (
        not in_list
        or (hangs and not b.cells)
        or bool(_UNFINISHED.search(a.text[-8:]) and not b.cells)
    )


def _next_field(at: Break) -> bool | None:
    """日時: … and then 場所: …"""
    return False if FIELD.match(at.b.text) and FIELD.match(at.a.text) and at.a is at.first else None


def _words_go_on(at: Break) -> bool | None:
    a, b = at.a, at.b
    if b.text[0].islower() and not is_japanese(a.text[-1]):
        return at.wide or not (at.spaced or (at.a.ink != at.b.ink and len(a.text) < 20))
    if _GOES_ON.match(b.text) and (at.wide or not at.spaced):
        return True
    if _UNFINISHED.search(a.text[-8:]) and (at.wide or not at.spaced) and at.step < 2:
        return True if at.wide or at.below else None
    return None


def _name_or_date(at: Break) -> bool | None:
    """Set flush right, such a line ends at the margin. But Japanese prose has hiragana."""
    a = at.a
    short = at.first is a and at.below and a.width < 17 * a.size and not a.text.isascii()
    return (
        False
        if short
        and is_japanese(a.text[-1])
        and not _HIRAGANA.search(a.text)
        and not _HIRAGANA.search(at.b.text)
        and not a.bold
        else None
    )


def _spaced(at: Break) -> bool | None:
    """Ruby, a formula or a taller font can push the next line down, in the midst of a sentence."""
    if not at.spaced:
        return None
    alone = at.a.margin - at.a.left < 12 * at.a.size or at.a.text[-1] in "）)"
    return at.full and at.step < (2 if is_japanese(at.a.text[-1]) else 1.5) and not alone


def _same_element(at: Break) -> bool | None:
    same = at.a.tag.element and at.a.tag == at.b.tag and at.below
    return True if same and at.a.width > max(10 * at.a.size, 0.9 * at.b.width) else None


def _wrapped_heading(at: Break) -> bool | None:
    """A heading is wrapped early, and its second line is centred or hangs."""
    a, b = at.a, at.b
    slanted = "Ital" in a.font.name and NUMBER.match(at.first.text)
    if (a.bold and b.bold or slanted) and at.below and a.font == b.font and a.width > 9 * a.size:
        centred = abs(a.centre - b.centre) < a.size and abs(a.left - b.left) > 0.3 * a.size
        return (
            True
            if centred or slanted or (at.wide or (a.cells and abs(a.cells[1].left - b.left) < 2))
            else None
        )
    return None


def _filled(at: Break) -> bool:
    """With no other sign, a line goes on if it fills its column, or a box of its own."""
    a, b = at.a, at.b
    if at.full or (at.wide and not is_japanese(a.text[-1]) and a.font == b.font):
        return True
    boxed = at.below and a.width > 14 * a.size and a.right > b.right - 0.5 * a.size
    return (
        boxed
        and a.font == b.font
        and (stopped(b.text) or a.right < b.right + a.size)
        and not FIELD.match(b.text)
    )


_RULES: tuple[Callable[[Break], bool | None], ...] = (
    _mid_sentence,
    _other_size,
    _far_below,
    _drawn_bullet,
    _tags_differ,
    _named_section,
    _caption,
    _note_mark,
    _after_stop,
    _heading_ends,
    _heading_starts,
    _capitals_end,
    _next_item,
    _next_field,
    _words_go_on,
    _name_or_date,
    _spaced,
    _same_element,
    _wrapped_heading,
)


def runs_on(lines: list[Line], line: Line, pitch: float) -> bool:
    """Whether a line goes on with the paragraph of these lines."""
    at = Break(lines, line, pitch)
    for rule in _RULES:
        if (verdict := rule(at)) is not None:
            return verdict
    return _filled(at)


def paragraphs_of(lines: list[Line], pitch: float, apart: dict[Line, Paragraph]) -> list[Paragraph]:
    """The paragraphs within columns. The lines that are `apart` have theirs already."""
    found: list[Paragraph] = []
    open_lines: list[Line] = []
    for line in lines:
        if line in apart:
            found.append(apart[line])
            open_lines = []
        elif open_lines and _under(open_lines[-1], line) and runs_on(open_lines, line, pitch):
            open_lines.append(line)
        else:
            found.append(Paragraph(open_lines := [line]))
    return found


def _under(a: Line, b: Line) -> bool:
    return b.y > a.y and b.left < a.right + a.size and a.left < b.right + 4 * a.size


def across_breaks(paragraphs: list[Paragraph], pitch: float) -> list[Paragraph]:
    """Join paragraphs that a column's end, a page's end, a figure or a footnote has cut in two.

    What stood between the halves then follows the whole.
    """
    whole: list[Paragraph] = []
    cut: dict[str, Paragraph] = {}  # the last paragraph of each kind that can be cut
    for paragraph in paragraphs:
        kind = "body" if paragraph.role == "item" else paragraph.role
        if kind in ("heading", "title"):
            cut.pop("body", None)
        before = cut.get(kind)
        if before and paragraph.role != "item" and _resumes(before, paragraph, whole[-1], pitch):
            before.lines += paragraph.lines
            continue
        whole.append(paragraph)
        aside = before and kind == "body" and _is_aside(paragraph, before)
        if kind in ("body", "footnote", "reference", "acknowledgement") and not aside:
            cut[kind] = paragraph
    return whole


def _is_aside(paragraph: Paragraph, before: Paragraph) -> bool:
    """Text in another size, or a scrap, that does not end a sentence left open."""
    last = before.last
    left_open = not stopped(last.text) and last.margin - last.right < 5 * last.size
    near = paragraph.first.page - last.page <= 2
    return (
        left_open and near and (not paragraph.first.sized_like(last.size) or paragraph.length < 12)
    )


def _resumes(before: Paragraph, after: Paragraph, between: Paragraph, pitch: float) -> bool:
    a, b = before.last, after.first
    if b.page - a.page > 3:
        return False
    if a.page == b.page and _under(a, b):
        if between is before:
            return False
        pitch = (b.y - a.y) / a.size  # the gap is that of the figure between them
    if stopped(a.text) and not (b.text[0].islower() or _GOES_ON.match(b.text)):
        return False
    if between.role == "equation":
        return False
    return runs_on(
        [before.first, a]
        if before.first.y > a.y
        else [a]
        if a is before.first
        else [before.first, a, a],
        b,
        pitch,
    )
