"""A meeting's transcript as Teams saves it for Word, and as Word's own Transcribe writes it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from summarizer.reading.builder import Builder
from summarizer.reading.office.paragraph import Paragraph, cut
from summarizer.reading.transcript import Cue, add_cues
from summarizer.text.lines import ends_in_stop

_CLOCK = r"\d{1,2}:\d{1,2}(?::\d{1,2})?(?:[.,]\d+)?"
_NAME = r"[^\W\d_](?:[^\t。:：]{0,78}[^\s。:：])?"
# The lines that open a turn. After a range, the speaker has the next line.
_RANGE = re.compile(rf"(?P<start>{_CLOCK}) *--> *(?P<end>{_CLOCK})$")
_NAME_FIRST = re.compile(rf"\W{{0,3}}(?P<name>{_NAME})(?:\s{{2,}}|\t)(?P<start>{_CLOCK})$")
_NAME_INLINE = re.compile(rf"(?P<name>{_NAME}) {{3}}(?P<start>{_CLOCK})\s*")
_TIME_FIRST = re.compile(rf"(?P<start>\d\d:\d\d:\d\d)(?:\s+(?P<name>{_NAME}))?$")
_EVENT = re.compile(
    r".{0,80}(?:(?:started|stopped) transcription|(?:joined|left) the meeting"
    r"|(?:文字起こし|トランスクリプション)を?(?:開始|停止)(?:しました)?|会議(?:に参加|から退出)しました)[.。]?"
)
_LONGEST_HEADER = 12  # lines
_LONGEST_NAME = 80
_MOST_LINES_A_TURN = 40


class _Opening(NamedTuple):
    line: int
    match: re.Match[str]


def add_transcript(builder: Builder, lines: Sequence[Paragraph]) -> bool:
    """Add the lines as speech with speakers and times, if that is what they are."""
    styles = (_RANGE, _NAME_FIRST, _NAME_INLINE, _TIME_FIRST)
    found = (_openings(lines, style) for style in styles)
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
        start, stop = _seconds(given["start"]), given.get("end")
        inline = cut(lines[at].pieces, match.end(), len(lines[at].text))
        for pieces in [inline, *(line.pieces for line in said)]:
            cues.append(Cue(pieces, name, start, _seconds(stop) if stop else None))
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
    if openings[0].match.re is _RANGE or any(
        _EVENT.fullmatch(p.text) for p in lines[:_LONGEST_HEADER]
    ):
        return True
    names = [opening.match["name"] for opening in openings]
    sentences = sum(ends_in_stop(line.text) for line in lines)
    return len(set(names)) < len(names) and 2 * sentences >= len(openings)


def _seconds(clock: str) -> float:
    parts = reversed(clock.replace(",", ".").split(":"))
    return sum(float(part) * 60**place for place, part in enumerate(parts))
