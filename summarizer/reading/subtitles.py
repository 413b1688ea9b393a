"""WebVTT, SRT and SBV, as Teams, Zoom and YouTube write them."""

import html
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import webvtt

from summarizer.errors import SummarizerError
from summarizer.messages import Message
from summarizer.reading.builder import Builder, Piece
from summarizer.reading.plain import decode, noting_damage
from summarizer.reading.request import Request
from summarizer.reading.transcript import Cue, add_cues
from summarizer.source import Source
from summarizer.text.normalize import unwrap

# YouTube's cues begin with a line of one space, which editors and converters empty.
_GAP_IN_CUE = re.compile(r"(\d *--> *\d.*\n)\s*\n(?!NOTE\b|(?:.*\n)?.*-->)")
_SBV = re.compile(r"\d+:[\d:.]+,\d+:")
_VOICE = re.compile(r"<v(?:\.[^\s<>]*)?\s+([^<>]*)>")
_MARKUP = re.compile(
    r"<rt>[^<]*|</?(?:[cibuv]|ruby|rt|lang|font)(?:[.\s][^<>]*)?>|<[\d:.]+>|\{\\[^{}]*\}"
)
_SOUND = re.compile(
    r"[\[(（［](?:music|applause|laughter|laughs|inaudible|silence|blank_audio|音楽|拍手|笑い?)[\])）］]"
    r"|[♪♬]+[～〜~]?",
    re.I,
)
_NEW_TURN = re.compile(r">>+\s*|- ?(?=\D)")
_NAME = re.compile(
    r"(?P<colon>(?!https?:)[^\s:：][^:：。、?!？！]{0,59}?)(?::(?:\s+|(?=[^\0-~]))|：\s*)"
    r"|[\[（](?P<bracketed>[^\]）]{1,30})[\]）]:?\s*(?=\S)"
)
_LONGEST_CAPTION = 400
_CHANCE_OVERLAP = 12  # bytes that two cues can share without one repeating the other


class _Caption(NamedTuple):
    lines: list[str]
    speaker: str | None
    start: float
    end: float
    new_turn: bool = False


def read(data: bytes, request: Request) -> Source:
    text = _GAP_IN_CUE.sub(r"\1", decode(data, request.charset).lstrip())
    format = "vtt" if text.startswith("WEBVTT") else "sbv" if _SBV.match(text) else "srt"
    try:
        file = webvtt.from_string(text, format=format)
    except webvtt.WebVTTError:
        raise SummarizerError("file_corrupt", format="WebVTT / SRT") from None
    builder = Builder(request.limit)
    if file.parse_issues:
        lines = [line for issue in file.parse_issues for line in issue.lines]
        builder.notices.append(
            Message("cues_skipped", count=len(file.parse_issues), first=" ".join(lines)[:60])
        )
    captions = [caption for cue in file.captions for caption in _voices(cue)]
    add_cues(builder, list(_without_repeats(_with_written_names(captions))))
    return noting_damage(builder.source("transcript"))


def _voices(cue: webvtt.Caption) -> Iterator[_Caption]:
    """What each voice says in a cue. Teams names them in tags; ">>" and "-" name nobody."""
    times = cue.start_in_milliseconds / 1000, cue.end_in_milliseconds / 1000
    parts = ["", *_VOICE.split(cue.raw_text)]
    for name, said in zip(parts[::2], parts[1::2], strict=True):
        speaker = html.unescape(name).strip() or None
        caption = _Caption([], speaker, *times)
        for line in _SOUND.sub("", html.unescape(_MARKUP.sub("", said))).split("\n"):
            line = " ".join(line.split())
            if mark := _NEW_TURN.match(line):
                yield from [caption] if caption.lines else []
                caption, line = _Caption([], speaker, *times, new_turn=True), line[mark.end() :]
            caption.lines.extend([line] if line else [])
        yield from [caption] if caption.lines else []


def _with_written_names(captions: list[_Caption]) -> list[_Caption]:
    """Zoom starts every cue with "Name: ", and other programs only the first of a turn."""
    if any(caption.speaker for caption in captions):
        return captions
    found = [_NAME.match(caption.lines[0]) for caption in captions]
    names = [match and match[match.lastgroup or 0].strip() for match in found]
    counts = Counter(filter(None, names))
    in_most_cues = 2 * counts.total() > len(captions)
    named, speaker = [], None
    for caption, match, name in zip(captions, found, names, strict=True):
        if match and name and (in_most_cues or _is_name(name, counts, opens=bool(names[0]))):
            speaker = name
            caption = caption._replace(lines=[caption.lines[0][match.end() :], *caption.lines[1:]])
        elif caption.new_turn:
            speaker = None
        named.append(caption._replace(speaker=speaker))
    return named


def _is_name(name: str, counts: Counter[str], opens: bool) -> bool:
    """Not "Note:" or "The answer is:". `opens` says that the first cue has a name too."""
    capitalized = not any(word[0].islower() for word in name.split())
    has_company = len(counts) > 1 and (opens or counts[name] > 1)
    return capitalized and len(name) <= 25 and has_company


def _without_repeats(captions: list[_Caption]) -> Iterator[Cue]:
    """Rolling captions show each line again above the next, or grow word by word."""
    if not captions:
        return
    overlaps = [0, *(_overlap(earlier, caption) for earlier, caption in pairwise(captions))]
    rolling = 4 * sum(map(bool, overlaps)) >= len(captions)
    cue: Cue | None = None
    for caption, overlap in zip(captions, overlaps, strict=True):
        text = unwrap("\n".join(caption.lines))
        is_shown_on = cue is not None and cue.end == caption.start and overlap == len(text)
        text = text[overlap:].strip() if rolling or is_shown_on else text
        if text:
            yield from [cue] if cue else []
            new_turn = caption.new_turn and not overlap
            cue = Cue([Piece(text)], caption.speaker, caption.start, caption.end, new_turn)
        elif cue:
            cue = cue._replace(end=caption.end)
    yield from [cue] if cue else []


def _overlap(earlier: _Caption, caption: _Caption) -> int:
    """How many characters at the start of a caption repeat the end of the one before."""
    before, text = unwrap("\n".join(earlier.lines)), unwrap("\n".join(caption.lines))
    if earlier.speaker != caption.speaker:
        return 0
    for length in range(min(len(before), len(text), _LONGEST_CAPTION), 0, -1):
        if before.endswith(shared := text[:length]):
            is_whole = shared in (before, earlier.lines[-1])
            cuts_word = all(
                c.isascii() and c.isalnum() for c in text[length - 1 : length + 1].ljust(2)
            )
            if (is_whole or len(shared.encode()) > _CHANCE_OVERLAP) and not cuts_word:
                return length
    return 0
