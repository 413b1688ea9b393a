"""Lines of speech under time stamps: Teams' and Word's transcripts, Zoom's saved captions,
YouTube's transcript panel and Whisper's output."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from summarizer.reading.builder import Builder, Piece
from summarizer.reading.office.paragraph import Paragraph, cut
from summarizer.reading.transcript import Cue, add_cues
from summarizer.source import Source
from summarizer.text.guess.turns import CLOCK, is_timetable, seconds
from summarizer.text.lines import FIELD, ends_in_stop

_NAME = r"[^\W\d_](?:[^\t。:：]{0,78}[^\s。:：])?"
# The lines that open a turn. After a range, the speaker has the next line.
_RANGE = re.compile(rf"(?P<start>{CLOCK}) *--> *(?P<end>{CLOCK})$")
_RANGE_INLINE = re.compile(rf"\[(?P<start>{CLOCK}) *--?> *(?P<end>{CLOCK})\]\s*")
_BRACKETED = re.compile(rf"\[(?P<name>[^\[\]]{{1,80}})\] (?P<start>{CLOCK})$")
_NAME_FIRST = re.compile(rf"\W{{0,3}}(?P<name>{_NAME})(?:\s{{2,}}|\t)(?P<start>{CLOCK})$")
_NAME_INLINE = re.compile(rf"(?P<name>{_NAME}) {{3}}(?P<start>{CLOCK})\s*")
_TIME_FIRST = re.compile(rf"(?P<start>\d\d:\d\d:\d\d)(?:\s+(?P<name>{_NAME}))?$")
_TIME_ALONE = re.compile(r"(?P<start>\d{1,2}:\d\d(?::\d\d)?)$")
_STYLES = (_RANGE, _RANGE_INLINE, _BRACKETED, _NAME_FIRST, _NAME_INLINE, _TIME_ALONE, _TIME_FIRST)
_EVENT = re.compile(
    r".{0,80}(?:(?:started|stopped) transcription|(?:joined|left) the meeting"
    r"|(?:文字起こし|トランスクリプション)を?(?:開始|停止)(?:しました)?|会議(?:に参加|から退出)しました)[.。]?"
)
_LONGEST_HEADER = 12  # lines
_LONGEST_NAME = 80
_MOST_LINES_A_TURN = 40
_LONGEST_CAPTION = 30  # seconds


class _Opening(NamedTuple):
    line: int
    match: re.Match[str]


def read_text(text: str, limit: int) -> Source | None:
    """A plain text as a transcript, if that is what it is."""

    def lines(text: str) -> list[Paragraph]:
        filled = filter(None, map(str.strip, text.splitlines()))
        return [Paragraph([Piece(line)], line) for line in filled]

    top, builder = lines(text[:5000]), Builder(limit)
    if any(_openings(top, style) for style in _STYLES) and add_transcript(builder, lines(text)):
        return builder.source("transcript")
    return None


def add_transcript(builder: Builder, lines: Sequence[Paragraph]) -> bool:
    """Add the lines as speech with speakers and times, if that is what they are."""
    found = (_openings(lines, style) for style in _STYLES)
    if not (openings := next((each for each in found if _are_turns(each, lines)), None)):
        return False
    for at, line in enumerate(lines[: openings[0].line]):
        builder.add(line.pieces, "notice" if at or _EVENT.fullmatch(line.text) else "title")
    ends = [opening.line for opening in openings[1:]] + [len(lines)]
    cues = []
    for (at, match), end in zip(openings, ends, strict=True):
        given = match.groupdict()
        said = [line for line in lines[at + 1 : end] if not _EVENT.fullmatch(line.text)]
        name = given.get("name")
        if match.re is _RANGE and len(said) > 1 and len(said[0].text) <= _LONGEST_NAME:
            name = said.pop(0).text
        start, stop = seconds(given["start"]), given.get("end")
        inline = cut(lines[at].pieces, match.end(), len(lines[at].text))
        for pieces in [inline, *(line.pieces for line in said)]:
            cues.append(Cue(pieces, name, start, seconds(stop) if stop else None))
    add_cues(builder, cues)
    return True


def _openings(lines: Sequence[Paragraph], style: re.Pattern[str]) -> list[_Opening]:
    if not any(style.match(line.text) for line in lines[:_LONGEST_HEADER]):
        return []
    matches = ((at, style.match(line.text)) for at, line in enumerate(lines) if not line.role)
    return [_Opening(at, match) for at, match in matches if match]


def _are_turns(openings: list[_Opening], lines: Sequence[Paragraph]) -> bool:
    """A timetable has names and times too, but nobody in it speaks again, or in sentences."""
    if not openings or len(lines) > _LONGEST_HEADER + _MOST_LINES_A_TURN * len(openings):
        return False
    style = openings[0].match.re
    if style in (_RANGE, _RANGE_INLINE) or any(
        _EVENT.fullmatch(line.text) for line in lines[:_LONGEST_HEADER]
    ):
        return True
    times = [seconds(opening.match["start"]) for opening in openings]
    if style is _NAME_FIRST and is_timetable(times):
        return False
    if style is _TIME_ALONE:
        return _are_captions(times, lines)
    names = [opening.match["name"] for opening in openings]
    if style is _BRACKETED:
        return len(set(names)) < len(names)
    if not any(names) and any(FIELD.match(line.text) for line in lines[:_LONGEST_HEADER]):
        return False  # Google Meet's, where the names open the lines
    sentences = sum(ends_in_stop(line.text) for line in lines)
    return len(set(names)) < len(names) and 2 * sentences >= len(openings)


def _are_captions(times: list[float], lines: Sequence[Paragraph]) -> bool:
    """They start with the recording and follow within seconds, unlike the hours of a programme."""
    quick = sum(0 <= b - a <= _LONGEST_CAPTION for a, b in pairwise(times))
    has_words = len(lines) >= 2 * len(times) > 4
    return has_words and times[0] < 60 and quick >= 0.8 * (len(times) - 1)
