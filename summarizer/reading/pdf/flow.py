"""Lines into paragraphs, across columns and pages."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median

from summarizer.reading.pdf.hyphens import Joiner
from summarizer.reading.pdf.lines import Line, body_size
from summarizer.text.lines import BULLET, NUMBER, STOPS, ends_in_stop
from summarizer.text.normalize import is_japanese

# Bullets that the program drew, some from a symbol font. A typed ・ stays, as in plain text.
_DRAWN_BULLET = re.compile("[•◦▪‣\uf06c\uf06e\uf0a7\uf0b7\uf0d8]\\s*")
_FIRST_WORD = re.compile(r"[!-~‘’“”À-ɏ]+")
_SECTION = re.compile(r"[\d.．一二三四五六七八九十]+[\s、]|第\w+[章節]")
# Few Japanese paragraphs start with one of these.
_PARTICLE = re.compile("(?!はじめに)[をがのにはっゃゅょんるれー]")
_NEIGHBOURS = 3


@dataclass(frozen=True, slots=True)
class _Placed:
    """A line, its page, and the right margin of its column."""

    line: Line
    page: int
    margin: float


def paragraphs(pages: list[list[Line]]) -> list[str]:
    pages = [[replace(line, text=line.text.strip()) for line in page] for page in pages]
    placed = _with_margins(pages)
    size, pitch = body_size(p.line for p in placed), _pitch(pages)
    groups: list[list[_Placed]] = []
    body: list[_Placed] = []  # the last paragraph in the size of the body
    for here in placed:
        is_body = here.line.sized_like(size)
        if groups and _runs_on(groups[-1][-1], here, pitch):
            groups[-1].append(here)
        elif is_body and body and _resumes(body, groups[-1], here, pitch):
            body.append(here)
        else:
            groups.append([here])
            body = groups[-1] if is_body else body if here.line.size < size else []
    joiner = Joiner([p.line.text for p in placed])
    texts = (joiner.join([p.line.text for p in group]) for group in groups)
    return [
        text[bullet.end() :] if (bullet := _DRAWN_BULLET.match(text)) else text for text in texts
    ]


def _resumes(body: list[_Placed], last: list[_Placed], here: _Placed, pitch: float) -> bool:
    """Whether a line goes on with the paragraph that a footnote or a caption interrupted."""
    return body is not last and _runs_on(body[-1], here, pitch)


def _with_margins(pages: list[list[Line]]) -> list[_Placed]:
    """The margin is where the lines nearby end, or most of those that start at the same place."""
    ends: dict[int, list[float]] = defaultdict(list)
    for page in pages:
        for line in page:
            ends[round(line.left / 20)].append(line.right)
    # In notes and slides, which have few stops, most lines end short of the margin.
    stops = [any(stop in line.text for stop in STOPS) for page in pages for line in page]
    prose = 8 * sum(stops) > len(stops)
    usual = {
        start: median(rights) if prose else _furthest(rights) for start, rights in ends.items()
    }
    placed = []
    for number, page in enumerate(pages):
        for i, line in enumerate(page):
            nearby = [
                other.right
                for other in page[max(0, i - _NEIGHBOURS) : i + _NEIGHBOURS + 1]
                if other.overlaps(line) and other.sized_like(line.size)
            ]
            # The second furthest, in case one of them spans two columns.
            margin = max(line.right, usual[round(line.left / 20)], sorted(nearby or [0])[-2:][0])
            placed.append(_Placed(line, number, margin))
    return placed


def _furthest(ends: list[float]) -> float:
    """Where the longest lines end; or well beyond, if one line alone gets there."""
    *_, second, first = sorted([0, *ends])
    return first if first - second < 30 else first + 300


def _pitch(pages: list[list[Line]]) -> float:
    """The usual step from line to line within a paragraph, in ems."""
    steps = [
        (b.y - a.y) / a.size
        for page in pages
        for a, b in pairwise(page)
        if b.y > a.y and a.overlaps(b) and b.sized_like(a.size) and a.width > 0.9 * b.width
        if not ends_in_stop(a.text)
    ]
    return min(median(steps), 3) if steps else 1.5


def _runs_on(before: _Placed, after: _Placed, pitch: float) -> bool:
    """Whether two lines belong to one paragraph."""
    a, b = before.line, after.line
    if not b.sized_like(a.size) or _DRAWN_BULLET.match(b.text):
        return False
    below = before.page == after.page and b.y > a.y and a.overlaps(b)
    step = (b.y - a.y) / (pitch * a.size) if below else 1
    spaced = step > 1.22
    room = (before.margin - a.right) / a.size
    full = room < _needs(b.text) and a.width > 6 * a.size
    numbered, bulleted = NUMBER.match(b.text), BULLET.match(b.text)
    if ends_in_stop(a.text) or a.text[-1] in "」』:：":
        indented = below and b.left > a.left + 0.5 * a.size
        spaced = spaced and not (a.text[-1] in "」』" and b.text[0] == "と")
        return full and not (spaced or indented or numbered or bulleted or a.bold != b.bold)

    # The line has no stop: it is a heading, an item, or the middle of a sentence.
    wide = full or a.width > max(0.75 * (before.margin - a.left), 10 * a.size)
    if b.text[0].islower() and not is_japanese(a.text[-1]) and not numbered:
        return wide or not (spaced or a.bold != b.bold)
    if wide and _PARTICLE.match(b.text):
        return True
    if a.bold and (_SECTION.match(b.text) or not b.bold):
        return False
    if bulleted and not (full and b.text[0] in "・–—" and not BULLET.match(a.text)):
        return False
    if numbered and (NUMBER.match(a.text) or spaced or not full):
        return False
    if spaced:  # ruby, or a taller font, can push the next line down
        alone = before.margin - a.left < 12 * a.size or a.text[-1] == "）"
        return full and step < 2 and is_japanese(a.text[-1]) and not (b.bold or alone)
    return full or (wide and a.bold == b.bold) or a.text[-1] in "、，,"


def _needs(text: str) -> float:
    """About how many ems the line before would have needed, to take this one's first word."""
    word = _FIRST_WORD.match(text)
    return 0.6 * word.end() + 1 if word else 2.5  # Japanese carries a few characters over at most
