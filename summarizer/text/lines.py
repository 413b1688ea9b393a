"""Which line breaks end a sentence, and which only wrap it."""

import re
from collections.abc import Iterator

from summarizer.text.normalize import LINE_BREAKS, is_japanese

Span = tuple[int, int]

STOPS = "。．｡！？.!?‼⁇⁈⁉"
CLOSERS = "」』）】〕〉》］｣)]”’\"'"

BULLET = re.compile(r"[・･•◦‣▪●○■□◆◇▼▶★☆※]|[-*+–—]\s")
NUMBER = re.compile(
    r"[①-⑳]|[(（]?(?:\d{1,3}|[a-zA-Z]|[ivx]{1,4})[)）]|\d{1,2}(?:[.．]\d{1,2})*(?:[.．](?!\d)|\u3000)"
    r"|\d{1,2}(?:[.．]\d{1,2})+\s(?![a-z])"
)
TITLE = re.compile(
    r"#{1,6}\s|第[\d一二三四五六七八九十百]+[章節部編条回話](?:\s|$)|【[^】]{1,40}】$"
    r"|(?:Chapter|CHAPTER|Section|SECTION|SEC\.|Part|PART)\s[\dIVX]+[.:]?(?:\s(?![a-z])|$)"
)

_LINE = re.compile(rf"\S(?:[^{LINE_BREAKS}]*\S)?")
_STOP = re.compile(f"[{STOPS}]")
# A comma or a particle: the line cannot be complete. Titles end in について or はじめに.
_LEANS_ON_NEXT = re.compile(r"(?:[、，,をがへや]|(?<!も)の|(?<!につい)て|(?<=.{12})[はにとで])$")
_WIDEST_WRAP = 160


def ends_in_stop(line: str) -> bool:
    return line.rstrip(CLOSERS).endswith((*STOPS, "…"))


def blocks(text: str) -> Iterator[Span]:
    """Spans that no sentence crosses: single lines, or runs of hard-wrapped lines."""
    for paragraph in _paragraphs(text):
        lines = [text[start:end] for start, end in paragraph]
        open_ended = [not ends_in_stop(line) for line in lines]
        if not any(open_ended[:-1]) or not _is_prose(lines):
            yield from paragraph
            continue
        full = _full_lines(lines, open_ended)
        first = 0
        for i in range(len(lines) - 1):
            indented = text[paragraph[i + 1][0] - 1] == "\u3000"
            if not _wraps(lines[first], lines[i], lines[i + 1], full[i], indented):
                yield paragraph[first][0], paragraph[i][1]
                first = i + 1
        yield paragraph[first][0], paragraph[-1][1]


def _paragraphs(text: str) -> Iterator[list[Span]]:
    """The trimmed lines between blank lines."""
    lines: list[Span] = []
    for line in _LINE.finditer(text):
        if lines:
            gap = text[lines[-1][1] : line.start()]
            if len(gap) > 1 and len((gap + "x").splitlines()) > 2:
                yield lines
                lines = []
        lines.append(line.span())
    if lines:
        yield lines


def _is_prose(lines: list[str]) -> bool:
    """Lines with hardly a stop among them are one sentence each, as in notes or subtitles."""
    punctuated = sum(_STOP.search(line) is not None for line in lines)
    return punctuated * (16 if ends_in_stop(lines[-1]) else 4) >= len(lines)


def _full_lines(lines: list[str], open_ended: list[bool]) -> list[bool]:
    """The lines that reach the right margin, if the paragraph has one.

    It has one when its longest lines mostly break off in mid-sentence.
    """
    margin = sorted(map(len, lines))[len(lines) * 9 // 10]
    full = [len(line) >= 0.65 * margin for line in lines]
    broken = sum(is_full and is_open for is_full, is_open in zip(full, open_ended, strict=True))
    narrowest = 8 if broken >= 3 else 15 if is_japanese(lines[0][-1]) else 30
    wrapped = narrowest <= margin <= _WIDEST_WRAP and 2 * broken >= sum(full[:-1])
    return full if wrapped else [False] * len(lines)


def _wraps(first: str, line: str, following: str, full: bool, indented: bool) -> bool:
    """Whether `line`, of the block that began with `first`, runs on into `following`."""
    if BULLET.match(following) or TITLE.match(following):
        return False
    if ends_in_stop(line) or line[-1] in "」』:：":
        # Leave it to the rules for stops: a wrap can fall after "Dr." or inside a quotation.
        return full and not (indented or NUMBER.match(following) or following[0] in "「『")
    listed = BULLET.match(first) or NUMBER.match(first)
    if NUMBER.match(following):
        return full and not listed
    if "a" <= following[0] <= "z" and not is_japanese(line[-1]):
        return True
    if TITLE.match(line) or (indented and not listed and first[0] != "「" and not full):
        return False
    return full or _LEANS_ON_NEXT.search(line, max(0, len(line) - 1)) is not None
