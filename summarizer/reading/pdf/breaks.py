"""What can be seen at a line break: the room that was left, the step down, and the words."""

import re

from summarizer.reading.pdf.page import Line
from summarizer.reading.pdf.paragraph import Body, stopped

_FIRST_WORD = re.compile(r"[!-~‘’“”À-ɏ]+")
# Particles, small kana and closing marks, with which hardly any paragraph starts.
GOES_ON = re.compile(
    "(?!はじめ|のち)[をがのにはっゃゅょんるれーァィゥェォッャュョン、。，．）」』]"
    "|[,.;)]\\s|と[^ぁ-ん]|とい[うっ]|です|ます|した"
)
# Any other hiragana, but for the words that do start sentences.
MID_WORD = re.compile(
    "(?![こそあど][のれこうち]|そして|また|まず|まとめ|なお|なぜ|しかし|したがって|ただ|たとえ"
    "|さらに|さまざま|すなわち|すべて|つまり|いずれ|いま|いわゆる|ところ|とくに|よって|より|もし"
    "|もっと|はじめ|わが|わた|あ|[おご][^ぁ-ん]|おわり)[ぁ-ん]"
)
_UNFINISHED = re.compile(
    r"(?:[、，,（(「『=]|[a-z][-‐]|[をがやにで]|[^と]は|[^も]の|[^こ]と|して|から|及び|および|又は"
    r"| (?:an?|the|of|to|and|or|by|with|from|that|at|in|on|for|as|is|are|than|its|their|al\.))$"
)
_SPACED = 1.22  # usual steps: with more, there is space between two lines
_NARROWEST = 6  # ems: no column is narrower
_LETTER = 0.6  # ems
_CARRIED = 2.5  # ems: the most that Japanese carries over to the next line


class Break:
    """The break between the last line of a paragraph, `a`, and the next line, `b`.

    `first` is the paragraph's first line. `step` is from `a` down to `b`, where 1 is usual, and
    `room` what `a` left unused, in ems. `a` is `full` if the first word of `b` would not have
    fitted on it, and `wide` if it is at least three quarters full.
    """

    __slots__ = (
        *("a", "b", "below", "first", "full", "room"),
        *("slides", "spaced", "step", "stopped", "wide"),
    )

    def __init__(self, lines: list[Line], b: Line, body: Body) -> None:
        self.slides, pitch = body.slides, body.pitch
        self.first, self.b = lines[0], b
        self.a = a = lines[-1]
        self.below = a.page == b.page and is_under(a, b)
        if len(lines) > 1 and lines[-2].page == a.page and a.y > lines[-2].y:
            pitch = max(0.85 * pitch, (a.y - lines[-2].y) / a.size)  # the paragraph's own
        self.step = (b.y - a.y) / (pitch * a.size) if self.below else 1
        self.spaced = self.step > _SPACED
        self.room = room = (a.margin - a.right) / a.size
        width = (a.right - a.left) / a.size
        self.full = width > _NARROWEST and (room < 1 or room < _needs(b.text))
        self.wide = self.full or width > max(3 * room, 10)
        self.stopped = stopped(a.text)

    @property
    def opening(self) -> bool:
        """Whether `a` is all of its paragraph so far."""
        return self.first is self.a

    @property
    def cut_off(self) -> bool:
        """Whether `a` ran out of room in the midst of a sentence."""
        return self.full and not self.stopped

    @property
    def unfinished(self) -> bool:
        """Whether `a` ends in a comma, a particle or a word such as "the"."""
        return _UNFINISHED.search(self.a.text[-8:]) is not None

    @property
    def indent(self) -> float:
        """How many ems further in `b` starts."""
        return (self.b.left - self.a.left) / self.a.size if self.below else 0

    def centred(self, within: float) -> bool:
        """Whether lines of different lengths have their middles within so many ems."""
        a, b = self.a, self.b
        return abs(a.centre - b.centre) < within * a.size and abs(a.left - b.left) > 0.3 * a.size


def _needs(text: str) -> float:
    """About how many ems the line before would have needed, to take this one's first word."""
    word = _FIRST_WORD.match(text)
    return _LETTER * word.end() + 1 if word else _CARRIED


def is_under(a: Line, b: Line) -> bool:
    return b.y > a.y and b.left < a.right + a.size and a.left < b.right + 4 * a.size


def starts_mid_sentence(text: str) -> bool:
    lower_case = text[0].islower() and text[1:2].islower()
    return lower_case or bool(MID_WORD.match(text) or GOES_ON.match(text))
