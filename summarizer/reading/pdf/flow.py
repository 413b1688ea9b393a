"""Lines into paragraphs: which line breaks only wrap the text.

Each rule looks at two lines and says that they are one paragraph (True), that they are not
(False), or nothing (None). The first rule to speak decides.
"""

import re
from collections.abc import Callable

from summarizer.reading.pdf.captions import CAPTION
from summarizer.reading.pdf.page import Line
from summarizer.reading.pdf.paragraph import (
    BULLET,
    DRAWN_BULLET,
    FIELD,
    NUMBER,
    Body,
    Paragraph,
    starts_item,
    stopped,
)
from summarizer.text.guess.roles import section_role
from summarizer.text.normalize import is_japanese

_FIRST_WORD = re.compile(r"[!-~‘’“”À-ɏ]+")
# How few paragraphs start, and how few end.
GOES_ON = re.compile(
    "(?!はじめ|のち)[をがのにはっゃゅょんるれーァィゥェォッャュョン、。，．）」』]|[,.;)]\\s|と[^ぁ-ん]|とい[うっ]|です|ます|した"
)
_MID_WORD = re.compile(
    "(?![こそあど][のれこうち]|そして|また|まず|まとめ|なお|なぜ|しかし|したがって|ただ|たとえ|さらに|さまざま|すなわち|すべて"
    "|つまり|いずれ|いま|いわゆる|ところ|とくに|よって|より|もし|もっと|はじめ|わが|わた|あ|[おご][^ぁ-ん]|おわり)[ぁ-ん]"
)
_UNFINISHED = re.compile(
    r"(?:[、，,（(「『=]|[a-z][-‐]|[をがやにで]|[^と]は|[^も]の|[^こ]と|して|から|及び|および|又は"
    r"| (?:an?|the|of|to|and|or|by|with|from|that|at|in|on|for|as|is|are|than|its|their|al\.))$"
)
_LIST_END = re.compile(r"(?:[;:：；]|[;,] (?:and|or))$")
_CITATION_KEY = re.compile(r"\[\d{1,3}\]\s?[^\sぁ-んa-z,.，．、。\[]")
_SPEAKER = re.compile(
    r"[【〔<＜][^】〕>＞]{1,20}[】〕>＞]|[（(](?:注|問|答)\s?\d*[)）]|（[^。）]{1,20}）$"
)
_HIRAGANA = re.compile("[ぁ-ん]")


class Break:
    """The break between the last line of a paragraph, `a`, and the next line, `b`."""

    __slots__ = ("a", "b", "below", "first", "full", "slides", "spaced", "step", "stopped", "wide")

    def __init__(self, lines: list[Line], b: Line, body: Body) -> None:
        self.slides, pitch = body.slides, body.pitch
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
    """Most breaks, told quickly: a full line, and then a small letter or kana."""
    a, b = at.a, at.b
    if not at.full or at.stopped or at.spaced or b.bulleted or at.slides:
        return None
    if "ぁ" <= b.text[0] <= "ん":
        return (a.size == b.size and a.bold == b.bold) or None
    alike = a.size == b.size or (at.below and 0.75 < a.size / b.size < 1.33)
    return (alike and b.text[:2].isalpha() and b.text[0].islower() and b.text[2:3] != ")") or None


def _other_size(at: Break) -> bool | None:
    if (
        at.full
        and at.below
        and not at.spaced
        and at.a.text.isascii()
        and _UNFINISHED.search(at.a.text[-8:])
    ):
        return None  # the next line may be all small capitals
    slack = 0.13 if at.full and not (at.stopped or at.spaced) and at.a.bold == at.b.bold else 0.075
    return False if abs(at.a.size - at.b.size) > slack * at.a.size else None


def _far_below(at: Break) -> bool | None:
    return False if at.step > 2.3 else None


def _drawn_bullet(at: Break) -> bool | None:
    dash = (
        at.b.text[0] in "–−-*∗o§" and at.full and not at.stopped and not BULLET.match(at.first.text)
    )
    shape = at.b.bulleted and not (
        at.full and not at.stopped and at.b.text[0].islower() and not at.first.bulleted
    )
    return False if shape or (DRAWN_BULLET.match(at.b.text) and not dash) else None


def _tags_differ(at: Break) -> bool | None:
    a, b = at.a.tag, at.b.tag
    if a.element == b.element or not (a.element and b.element) or at.a.page != at.b.page:
        return None
    return None if at.full and not at.slides and {a.name, b.name} <= {"P", "LI"} else False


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
    starts = (
        at.spaced or not at.below or not at.full or at.b.run_in or at.a.cells
    ) and CAPTION.match(at.b.text)
    return False if starts and (at.below or at.stopped or starts["mark"]) else None


def _note_mark(at: Break) -> bool | None:
    return False if at.b.marked and (at.stopped or at.first.marked or not at.full) else None


def _after_stop(at: Break) -> bool | None:
    """The sentence is whole either way. The paragraph goes on if nothing shows a new one."""
    a, b = at.a, at.b
    if not at.stopped and a.text[-1] not in ":：":
        return None
    if GOES_ON.match(b.text) and at.full and a.text[-1] in "」』）)":
        return True
    if b.text[0].islower() and at.wide and not (at.spaced or NUMBER.match(b.text)):
        return True
    hangs = at.first is a and bool(starts_item(a) or _CITATION_KEY.match(a.text))
    indented = at.below and b.left > a.left + 0.5 * a.size and not hangs
    outdented = at.below and a is not at.first and b.left < a.left - 0.5 * a.size
    restyled = ((b.bold or b.run_in > 0) and not a.bold) or (a.bold and not b.bold and not b.run_in)
    opens = starts_item(b) or _CITATION_KEY.match(b.text) or _SPEAKER.match(b.text)
    return at.full and not (at.spaced or indented or outdented or restyled or opens)


def _heading_ends(at: Break) -> bool | None:
    """A bold line, and then one that is not."""
    a, b = at.a, at.b
    if a.page != b.page and a.font == b.font:  # gothic is bold only on a page that has little
        return None
    if a.bold and at.first.bold and not b.bold and not b.run_in:
        return at.full and bool(
            b.text[0].islower() or _MID_WORD.match(b.text) or GOES_ON.match(b.text)
        )
    return None


def _other_face(at: Break) -> bool | None:
    """A line to itself in a typeface of its own, and then a capital."""
    a, b = at.a, at.b
    apart = at.first is a and a.font.name != b.font.name and a.margin - a.right > 1.5 * a.size
    return (
        False
        if apart
        and a.text.isascii()
        and b.text[0].isupper()
        and not (a.math or b.math or _UNFINISHED.search(a.text[-8:]))
        else None
    )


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
    in_list = starts_item(at.first)
    inline = (
        number
        and not in_list
        and abs(a.left - b.left) < 1
        and b.text[number.end() :].lstrip()[:1].islower()
    )
    if inline and a.width > 20 * a.size and not at.spaced and a.text[-1] != ":":
        return True  # "… for three reasons: (1) it is cheap, (2) …"
    if at.spaced or not at.full or _LIST_END.search(a.text):
        return False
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
    return (
        False
        if FIELD.match(at.b.text)
        and FIELD.match(at.first.text)
        and not _UNFINISHED.search(at.a.text[-8:])
        else None
    )


def _words_go_on(at: Break) -> bool | None:
    a, b = at.a, at.b
    if b.text[0].islower() and not is_japanese(a.text[-1]):
        return at.wide or not (at.spaced or (at.a.ink != at.b.ink and len(a.text) < 20))
    if GOES_ON.match(b.text) and (at.wide or not at.spaced):
        return True
    if (
        a.width > 14 * a.size
        and not at.spaced
        and _MID_WORD.match(b.text)
        and is_japanese(a.text[-1])
    ):
        return True
    if _UNFINISHED.search(a.text[-8:]) and (at.wide or not at.spaced) and at.step < 2:
        return True if at.wide or at.below else None
    return None


def _name_or_date(at: Break) -> bool | None:
    """Set flush right, such a line ends at the margin without filling it."""
    a, b = at.a, at.b
    if at.first is not a or not at.below or a.width > 17 * a.size or a.bold:
        return None
    no_grammar = is_japanese(a.text[-1]) and not _HIRAGANA.search(a.text + b.text)
    return False if no_grammar or a.left > b.left + 8 * a.size else None


def _one_shape(at: Break) -> bool | None:
    """On a slide, the lines of one tagged paragraph, or those centred close together."""
    a, b = at.a, at.b
    if not at.slides or at.spaced or at.stopped or starts_item(b):
        return None
    centred = abs(a.centre - b.centre) < 0.3 * a.size < abs(a.left - b.left)
    alike = (a.font, a.size, a.ink) == (b.font, b.size, b.ink)
    return True if (a.tag.element and a.tag == b.tag) or (centred and alike) else None


def _spaced(at: Break) -> bool | None:
    """Ruby, a formula or a taller font can push the next line down, in the midst of a sentence."""
    if not at.spaced:
        return None
    restyled = at.a.size != at.b.size or at.b.bold or at.b.run_in
    alone = at.a.margin - at.a.left < 12 * at.a.size or at.a.text[-1] in "）)」』" or restyled
    return at.full and at.step < (2 if is_japanese(at.a.text[-1]) else 1.5) and not alone


def _same_element(at: Break) -> bool | None:
    same = at.a.tag.element and at.a.tag == at.b.tag and at.below
    return True if same and at.a.width > max(10 * at.a.size, 0.9 * at.b.width) else None


def _wrapped_heading(at: Break) -> bool | None:
    """A heading is wrapped early, and its second line is centred or hangs."""
    a, b = at.a, at.b
    slanted = "Ital" in a.font.name and NUMBER.match(at.first.text)
    stressed = (a.bold and b.bold) or slanted
    if not (stressed and at.below and a.font == b.font and a.width > 9 * a.size):
        return None
    centred = abs(a.centre - b.centre) < a.size and abs(a.left - b.left) > 0.3 * a.size
    hangs = a.cells and abs(a.cells[1].left - b.left) < 2
    return True if centred or slanted or at.wide or hangs else None


def _filled(at: Break) -> bool:
    """With no other sign, a line goes on if it fills its column, or a box of its own."""
    a, b = at.a, at.b
    if at.full or (at.wide and not is_japanese(a.text[-1]) and a.font == b.font):
        return True
    boxed = at.below and a.width > 14 * a.size and a.right > b.right - 0.5 * a.size
    if not boxed or a.font != b.font or FIELD.match(b.text):
        return False
    return "、" in a.text or "，" in a.text or (stopped(b.text) and not NUMBER.match(a.text))


_RULES: tuple[Callable[[Break], bool | None], ...] = (
    _mid_sentence,
    _other_size,
    _far_below,
    _drawn_bullet,
    _tags_differ,
    _named_section,
    _caption,
    _note_mark,
    _one_shape,
    _after_stop,
    _heading_ends,
    _other_face,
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


def starts_mid_sentence(text: str) -> bool:
    return bool(_MID_WORD.match(text) or GOES_ON.match(text)) or (
        text[0].islower() and text[1:2].islower()
    )


def runs_on(lines: list[Line], line: Line, body: Body) -> bool:
    """Whether a line goes on with the paragraph of these lines."""
    at = Break(lines, line, body)
    for rule in _RULES:
        if (verdict := rule(at)) is not None:
            return verdict
    return _filled(at)


def paragraphs_of(lines: list[Line], body: Body, apart: dict[Line, Paragraph]) -> list[Paragraph]:
    """The paragraphs within columns. The lines that are `apart` have theirs already."""
    found: list[Paragraph] = []
    open_lines: list[Line] = []
    for line in lines:
        if line in apart:
            found.append(apart[line])
            open_lines = []
        elif open_lines and is_under(open_lines[-1], line) and runs_on(open_lines, line, body):
            open_lines.append(line)
        else:
            found.append(Paragraph(open_lines := [line]))
    return found


def is_under(a: Line, b: Line) -> bool:
    return b.y > a.y and b.left < a.right + a.size and a.left < b.right + 4 * a.size
