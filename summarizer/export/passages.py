"""What the highlighted exports share: each source as headings, paragraphs, lists and tables."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from summarizer.explain.where import clock
from summarizer.messages import Message
from summarizer.source import KINDS, Role, Source
from summarizer.summary import Summary
from summarizer.text.normalize import unwrap
from summarizer.text.sentences import Sentence

_SURROGATE = re.compile("[\ud800-\udfff]")
_LINE_BREAK = re.compile("\r\n|[\r\v\f\x1c-\x1e\x85\u2028\u2029]")
_NOT_IN_XML = re.compile("[\x00-\x08\x0e-\x1f\x7f\ufffe\uffff]")
# Pasted text keeps the marks that made its headings and lists. An export draws its own.
_TYPED: dict[Role, re.Pattern[str]] = {
    "title": re.compile(r"#{1,6}\s+"),
    "heading": re.compile(r"#{1,6}\s+"),
    "item": re.compile(r"(?:[・･•◦‣▪●○■□◆◇]|[*+–-]\s)\s*(?=\S)"),
}
_OWN_NUMBER = re.compile(
    r"[①-⑳]|[(（]?(?:\d{1,3}|[a-zA-Zア-ン]|[ivx]{1,4})[)）.．]|\d+(?:\.\d+)+\s"
)


@dataclass(frozen=True)
class Run:
    """A sentence, or the white space between two. `pick` is the index of one that was picked."""

    text: str
    pick: int | None = None


@dataclass
class Passage:
    """A block. It is `close` if no blank line comes before it. `label` is a speaker or a row."""

    role: Role
    level: int
    close: bool
    label: str = ""
    runs: list[Run] = field(default_factory=list)

    @property
    def is_heading(self) -> bool:
        return KINDS.get(self.role) == "heading"

    @property
    def is_aside(self) -> bool:
        return self.role not in KINDS

    @property
    def is_numbered(self) -> bool:
        return _OWN_NUMBER.match(self.runs[0].text) is not None


def encode(text: str) -> bytes:
    """UTF-8, with U+FFFD for each lone surrogate."""
    return _SURROGATE.sub("\ufffd", text).encode()


def printable(text: str) -> str:
    """One kind of line break, and none of the characters that XML and HTML forbid."""
    return _SURROGATE.sub("\ufffd", _NOT_IN_XML.sub("", _LINE_BREAK.sub("\n", text)))


def label(summary: Summary, key: str, **details: object) -> str:
    """Words from messages/export.toml, in the language of the text."""
    return printable(Message(f"export_{key}", **details).text(summary.document.language))


def source_title(summary: Summary, number: int) -> str:
    sources = summary.document.sources
    key = "source" if len(sources) == 1 else "document"
    return unwrap(printable(sources[number].name)) or label(summary, key, number=number + 1)


def sections(summary: Summary) -> Iterator[tuple[str, list[list[Passage]]]]:
    """Each source's title and passages. Those of one list or table are together, others alone."""
    document = summary.document
    picked = {sentence.index for sentence in summary.sentences}
    for number, sentences in groupby(document.sentences, lambda sentence: sentence.document):
        groups: list[list[Passage]] = []
        for passage in _passages(document.sources[number], sentences, picked):
            same = groups and groups[-1][0].role == passage.role
            if same and (passage.role == "item" or (passage.role == "table" and passage.close)):
                groups[-1].append(passage)
            else:
                groups.append([passage])
        yield source_title(summary, number), groups


def _passages(source: Source, sentences: Iterator[Sentence], picked: set[int]) -> Iterator[Passage]:
    end, labelled = 0, False
    for block, same in groupby(sentences, lambda sentence: sentence.block):
        close = end > 0 and printable(source.text[end : block.start]).count("\n") < 2
        passage = Passage(block.role, block.level, close)
        end = block.start
        for sentence in same:
            text = source.text[end : sentence.end]
            if not passage.runs and not (close or labelled):
                passage.label = _label(sentence)
            passage.runs += _runs(passage, printable(text), sentence.index in picked, sentence)
            end = sentence.end
        if block.role == "table":
            passage.runs.append(Run("\t" * source.text.count("\t", end, block.end)))
        labelled = block.role == "author"  # a transcript's own line of speaker and time
        yield passage


def _label(sentence: Sentence) -> str:
    time = None if sentence.time is None else clock(sentence.time)
    row = f"#{sentence.row}" if sentence.row else None
    return unwrap(printable(" ".join(filter(None, (row, time, sentence.speaker)))))


def _runs(passage: Passage, text: str, is_picked: bool, sentence: Sentence) -> Iterator[Run]:
    """`text` is a sentence with the white space before it."""
    words = text.lstrip()
    gap = text[: len(text) - len(words)]
    if passage.role == "table":
        gap, words = "\t" * gap.count("\t"), words.replace("\n", " ")
    elif passage.role != "code":
        words = unwrap(words)
        gap = " " if gap and passage.runs and (gap != "\n" or words[:1].isascii()) else ""
    if not passage.runs and passage.role in _TYPED and (typed := _TYPED[passage.role].match(words)):
        words = words[typed.end() :]
    if gap:
        yield Run(gap)
    yield Run(words, sentence.index if is_picked else None)


def grid(rows: list[Passage]) -> list[list[list[Run]]]:
    """A table's cells, as many in each row."""
    table = []
    for row in rows:
        cells: list[list[Run]] = [[]]
        for run in row.runs:
            for at, text in enumerate(run.text.split("\t")):
                cells += [[]] * bool(at)
                cells[-1] += [Run(text, run.pick)] * bool(text)
        table.append(cells)
    columns = max(map(len, table))
    return [cells + [[]] * (columns - len(cells)) for cells in table]


def depths(items: list[Passage]) -> list[int]:
    """How deep each item is nested, from 0, without the levels that its list skips."""
    levels: list[int] = []
    found = []
    for item in items:
        levels = [*(level for level in levels if level < item.level), item.level]
        found.append(len(levels) - 1)
    return found
