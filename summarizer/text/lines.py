"""Which line breaks end a sentence, and which only wrap it."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain, pairwise
from typing import NamedTuple

from summarizer.text.en.words import is_title_case, opens_sentence
from summarizer.text.normalize import is_japanese

Span = tuple[int, int]

STOPS = "。．｡！？.!?‼⁇⁈⁉"
CLOSERS = "」』）】〕〉》］｣〟)]”’\"'"

BULLET = re.compile(r"[・･•◦‣▪●○■□◆◇▼▶★☆※]|[-*+–—]\s")
NUMBER = re.compile(
    r"[①-⑳]|[(（]?(?:\d{1,3}|[a-zA-Z]|[ivx]{1,4})[)）]|\d{1,2}(?:[.．]\d{1,2})*(?:[.．](?!\d)|\u3000)"
    r"|\d{1,2}(?:[.．]\d{1,2})+\s(?![a-z])"
)
TITLE = re.compile(
    r"#{1,6}\s|第[\d一二三四五六七八九十百]+[章節部編条回話](?:\s|$)|【[^】]{1,40}】$"
    r"|(?:Chapter|CHAPTER|Section|SECTION|SEC\.|Part|PART)\s[\dIVX]+[.:]?(?:\s(?![a-z])|$)"
)
# A speaker, or the name of a field: "Chair: ", "日時：".
FIELD = re.compile(r"[A-Z][\w.-]{0,15}(?: [A-Z\d][\w.-]{0,15}){0,3}:\s|[^\s\d：、。]{1,10}：")
# Only for a line's last few characters.
PREDICATE = re.compile(r"(?:[うくぐすつぬぶむるただい]|ません|[すただ][かねよ])$")

_STOP = re.compile(f"[{STOPS}]")
_INNER_STOP = re.compile(r"[。｡？！][^」』）]|[ぁ-ん]．.|(?:[a-z]|\d{3})[.?!][\"”]? +[A-Z]")
_FINAL_MARKS = (*STOPS, "…")
# How no complete line ends, and how none starts.
_UNFINISHED = re.compile(
    r"(?:[、，,（(「『]|[a-z]-|[をがやは]|[^も]の|ので|から|ほど|まして|たら|れば"
    r"| (?:an?|the|of|to|and|or|by|with|from|that|at|in|for|as|than|its|their))"
    r"(?<!とは)(?<!; and)(?<!; or)$"
)
_CONTINUATION = re.compile(r"[。．｡、，！？」』）をんっゃゅょッャュョー]")
_WORD_CUT = re.compile(r"\d[.．]\d|[^ぁ-ん。．！？][」』][「『・]")
_ABBREVIATED = re.compile(r"\b(?:(?:[A-Z][a-z]{0,3}|[a-z]|al)\. [a-z\d]|(?:Mrs?|Ms|Dr)\. .)$")
_QUOTATIVE = re.compile(r"と[^ぁ-ん]|とい[うっいわ]|って")
_CLAUSE_MARK = re.compile(r"[、，,。．はがを]")
_WIDEST_WRAP = 160
_LONG = 0.65  # of the margin: lines set in proportional type vary this much


class _Margin(NamedTuple):
    """The width at which lines are wrapped. It is `sure` if several lines show it."""

    width: int
    sure: bool


def ends_in_stop(line: str) -> bool:
    return line.rstrip(CLOSERS).endswith(_FINAL_MARKS)


def blocks(text: str) -> Iterator[Span]:
    """Spans that no sentence crosses: single lines, or runs of hard-wrapped lines."""
    paragraphs = list(_paragraphs(text))

    @cache
    def overall_margin() -> _Margin | None:
        return _margin([[text[start:end] for start, end in spans] for spans in paragraphs])

    for spans in paragraphs:
        if len(spans) == 1:
            yield spans[0]
            continue
        lines = [text[start:end] for start, end in spans]
        margin = _margin([lines])
        if not (margin and margin.sure) and (overall := overall_margin()) and overall.sure:
            margin = overall
        elif not _is_prose(lines):
            yield from spans
            continue
        first = 0
        for i, (line, following) in enumerate(pairwise(lines)):
            indented = text[spans[i + 1][0] - 1] == "\u3000"
            if not _wraps(lines[first], line, following, margin, indented):
                yield spans[first][0], spans[i][1]
                first = i + 1
        yield spans[first][0], spans[-1][1]


def _paragraphs(text: str) -> Iterator[list[Span]]:
    """The trimmed lines between blank lines."""
    lines: list[Span] = []
    offset = 0
    for line in text.splitlines(keepends=True):
        if length := len(line.strip()):
            end = offset + len(line.rstrip())
            lines.append((end - length, end))
        elif lines:
            yield lines
            lines = []
        offset += len(line)
    if lines:
        yield lines


def _is_prose(lines: list[str]) -> bool:
    """Lines with hardly a stop among them are one sentence each, as in notes or subtitles."""
    punctuated = sum(map(bool, map(_STOP.search, lines)))
    closed = ends_in_stop(lines[-1]) or any(map(_INNER_STOP.search, lines))
    return punctuated * (24 if closed else 4) >= len(lines)


def _margin(paragraphs: list[list[str]]) -> _Margin | None:
    """There is a right margin if the longest lines mostly break off in mid-sentence."""
    widths = sorted(map(len, chain.from_iterable(paragraphs)))
    width = widths[len(widths) * 9 // 10]
    if width > _WIDEST_WRAP:
        return None
    breaks = [
        (line, following)
        for lines in paragraphs
        for line, following in pairwise(lines)
        if len(line) >= _LONG * width
    ]
    broken = [line for line, following in breaks if not _seems_complete(line, following)]
    # In a short paragraph, several lines may end in a stop by chance.
    mid_line_stops = any(map(_INNER_STOP.search, broken))
    if not broken or 2 * len(broken) + 3 * mid_line_stops < len(breaks):
        return None
    if (
        (len(broken) >= 3 or mid_line_stops)
        and width >= 8
        and _is_prose([*chain.from_iterable(paragraphs)])
    ):
        return _Margin(width, sure=True)
    return _Margin(width, sure=False) if width >= (30 if broken[0].isascii() else 15) else None


def _seems_complete(line: str, following: str) -> bool:
    """Whether the words on either side of a break suggest that a sentence ends there."""
    if ends_in_stop(line) or BULLET.match(following) or NUMBER.match(following):
        return True
    if len(line) < 12 and NUMBER.match(line):
        return True
    if _INNER_STOP.search(line):  # whoever wrote that stop would have written the next
        return False
    if is_japanese(line[-1]):
        return PREDICATE.search(line[-3:]) is not None and not "ぁ" <= following[0] <= "ゖ"
    return opens_sentence(following) and not following.startswith(("I ", "I'", "I’"))


def _wraps(first: str, line: str, following: str, margin: _Margin | None, indented: bool) -> bool:
    """Whether `line`, of the block that began with `first`, runs on into `following`."""
    long = margin is not None and len(line) >= _LONG * margin.width
    full = margin is not None and long and _is_full(line, following, margin.width)
    if _CONTINUATION.match(following) and not indented:
        return True
    if full and _WORD_CUT.fullmatch(line[-2:] + following[0]):
        return True
    if ends_in_stop(line) or line[-1] in "」』:：":
        if line.rfind("「") > line.rfind("」"):
            return long or "」" in following.partition("「")[0]
        if line[-1] in "」』" and _QUOTATIVE.match(following):
            return True
        # Leave it to the rules for stops: a wrap can fall after "Dr." or inside a quotation.
        if not long and not (
            line[-1] == "." and _ABBREVIATED.search(f"{line[-6:]} {following[0]}")
        ):
            return False
        return not (indented or following[0] in "「『" or _starts_item(first, following))
    if TITLE.match(following):
        return False
    if _starts_item(first, following):
        # A wrap can leave a dash, a number or the dot of a foreign name at the start of a line.
        listed = any(mark.match(first) for mark in (BULLET, NUMBER, FIELD))
        return full and not listed and (following[0] in "・-–—(（" or following[0].isalnum())
    if following[0].islower() and not first[0].islower() and not is_japanese(line[-1]):
        return True
    if TITLE.match(line) or (indented and not long and not BULLET.match(first)):
        return False
    if line is first and line[-1] == "," and line.count(" ") < 3 and not long:
        return False  # a letter's greeting or its close
    if _UNFINISHED.search(line[-7:]):
        # A headline can end in a particle too, but the paragraph under it is far longer.
        return line[-1] in "、，," or following[0] in "「『" or len(following) < 2 * len(line) + 30
    if full and margin and margin.sure:
        return True
    return long and not _seems_complete(line, following) and not _seems_title(line, following)


def _starts_item(first: str, line: str) -> bool:
    """Whether a line opens a list item, a section or the next speaker's turn."""
    marked = BULLET.match(line) or NUMBER.match(line) or TITLE.match(line)
    return bool(marked or (FIELD.match(line) and FIELD.match(first)))


def _is_full(line: str, following: str, width: int) -> bool:
    """Whether the next word would hardly have fitted."""
    word = following[0] if is_japanese(following[0]) else following.partition(" ")[0]
    return len(line) + 1 + len(word) >= 0.9 * width


def _seems_title(line: str, following: str) -> bool:
    if not is_japanese(line[-1]):
        return is_title_case(line)
    inflected = "ぁ" <= following[0] <= "ゖ" and not following.startswith(("この", "これ"))
    return not (inflected or _CLAUSE_MARK.search(line, 3))
