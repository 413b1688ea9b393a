"""Who speaks when, in a transcript that is written as "Name: words" or as ○name turns."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from summarizer.places import Anchor
from summarizer.source import Block, Source
from summarizer.text.lines import ends_in_stop

_CLOCK = r"\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d+)?"
_GAP = r"[ \t\u3000]"
_NAME = (
    r"[A-Z][\w.'’-]{0,19}(?:,?[ ][A-Z\d(][\w.'’)-]{0,19}){0,3}"
    r"|[^\W\d_a-z][^\s:：、。「」]{0,14}(?:[ \u3000][^\s:：、。「」]{1,8})?"
)
# The ways in which a turn opens, each with the least share of the blocks that must open so.
_STYLES = [
    (re.compile(rf"^{_GAP}*(?:{pattern}){_GAP}*", re.M), share)
    for pattern, share in (
        (rf"(?:[\[(]?(?P<time>{_CLOCK})[\])]?{_GAP}+)?[○〇]?(?P<name>{_NAME})"
         rf"(?:{_GAP}*[\[(（](?P<late>{_CLOCK})[\])）])?(?::(?=\s|[^\x00-\x7f])|{_GAP}?：)", 0.2),
        (rf"\[?(?P<name>{_NAME})(?<!\])\]?{_GAP}+\(?(?P<time>{_CLOCK})\)?(?={_GAP}*\r?$)", 0.15),
        (rf"(?P<name>{_NAME})(?=\t)", 0),
        (rf"[○〇◯◎●]{_GAP}?(?P<name>[^\s、。：:]{{2,30}}?)(?=\s|$)", 0),
        (r"【(?P<name>[^\s、。】]{2,30})】", 0),
    )
]  # fmt: skip
# A mark alone makes a bullet or a heading. In minutes, most names after one have a title.
_TITLED = re.compile(
    r"(?:委員|長|幹事|官|事務局|氏|さん|君|様|先生|教授|議員|大臣|知事|参考人|構成員|補佐|理事|主査|司会|代理)"
    r"(?:[(（].*[)）])?$"
)
_NOT_A_NAME = re.compile(
    r"(?i:notes?|examples?|step|tips?|warning|error|info|debug|subject|from|to|cc|date|time|title|source"
    r"|problem|solution|pros|cons|input|output|results?|status|action|decision|summary|description"
    r"|figure|table|definition|theorem|proof|goal|name|type|url|id|re|fix|fixed|added)\b.*"
    r"|.*(?:日時|場所|出席|出席者|議題|件名|注|例|課題|対策|目的|内容|概要|結果|結論|理由|備考|担当|期限|決定|事項|対象|期間|方法|原因|対応|宿題)"
)
_SPOKEN = re.compile(r"[ぁ-ん]$|(?: [a-z']+){2}")
_FEWEST_TURNS = 3


class _Turn(NamedTuple):
    start: int
    end: int  # of the label
    name: str
    time: float | None


def with_turns(source: Source) -> Source:
    """If the text is a transcript, make each label a block of its own and name the speakers."""
    turns = max((_turns(source, *style) for style in _STYLES), key=len)
    if not turns:
        return source
    timed = [
        Anchor(turn.start, turn.end, time=turn.time) for turn in turns if turn.time is not None
    ]
    blocks = _cut(source.text, source.blocks, turns)
    return replace(source, blocks=blocks, anchors=_timed(source.anchors, timed), form="transcript")


def _timed(anchors: list[Anchor], labels: list[Anchor]) -> list[Anchor]:
    """The file's own anchors, each with the time of the last label before its end."""
    if not (anchors and labels):
        return anchors or labels
    times, starts = [None, *(label.time for label in labels)], [label.start for label in labels]
    return [anchor._replace(time=times[bisect_left(starts, anchor.end)]) for anchor in anchors]


def _turns(source: Source, style: re.Pattern[str], share: float) -> list[_Turn]:
    """The labels in one style; none, unless several people speak and somebody speaks again."""
    matches = [
        match
        for match in style.finditer(source.text)
        if not _NOT_A_NAME.fullmatch(match["name"]) and _in_prose(source.blocks, match)
    ]
    names = Counter(match["name"] for match in matches)
    if not share:
        titled = sum(count for name, count in names.items() if _TITLED.search(name))
        if 2 * titled <= len(matches):
            return []
        matches = [m for m in matches if _TITLED.search(m["name"]) or names[m["name"]] > 1]
    again = len(matches) - len(names)
    # Labels that hardly repeat are the terms of a glossary or the fields of a form.
    repeats = 5 * again >= len(matches) or not share
    if (
        len(names) < 2
        or not repeats
        or len(matches) < max(_FEWEST_TURNS, share * len(source.blocks))
    ):
        return []
    if 3 * sum(map(_is_speech, matches)) < len(matches):  # the values of a form
        return []
    return [
        _Turn(m.end() - len(m[0].lstrip()), m.start() + len(m[0].rstrip()), m["name"], _time(m))
        for m in matches
    ]


def _in_prose(blocks: list[Block], label: re.Match[str]) -> bool:
    """Whether a label lies within one block, and that is no table or code."""
    block = blocks[bisect_right(blocks, label.start("name"), key=lambda block: block.start) - 1]
    inside = label.start() + len(label[0].rstrip()) <= block.end
    return inside and block.role not in ("table", "code")


def _is_speech(label: re.Match[str]) -> bool:
    words = label.string[label.end() : label.end() + 200].lstrip().partition("\n")[0].rstrip()
    return len(words) > 30 or ends_in_stop(words) or _SPOKEN.search(words) is not None


def _time(match: re.Match[str]) -> float | None:
    groups = match.groupdict()
    if not (clock := groups.get("time") or groups.get("late")):
        return None
    parts = reversed(clock.replace(",", ".").split(":"))
    return sum(float(part) * 60**place for place, part in enumerate(parts))


def _cut(text: str, blocks: list[Block], turns: list[_Turn]) -> list[Block]:
    """A turn runs on to the next label. Within one, a line that lacks a stop is no heading."""
    cut: list[Block] = []
    pending = turns[::-1]
    speaker: str | None = None
    expected = False  # the words after a label

    def add(block: Block, start: int, end: int) -> None:
        nonlocal expected
        if words := text[start:end].strip():
            start = text.index(words[0], start)
            if expected:
                block, expected = block._replace(role="body", level=0), False
            speaks = speaker if block.role in ("body", "item") else None
            cut.append(block._replace(start=start, end=start + len(words), speaker=speaks))

    for block in blocks:
        start = block.start
        while pending and pending[-1].start < block.end:
            turn = pending.pop()
            add(block, start, turn.start)
            cut.append(block._replace(start=turn.start, end=turn.end, role="author", level=0))
            start, speaker, expected = turn.end, turn.name, True
        add(block, start, block.end)
    return cut
