"""A document as one string, and blocks that point into it.

What a file said about a piece of text (its role, its level, where it stands) travels with it to
the summary, the page and the export. Nothing downstream guesses again what a reader knew.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from summarizer.messages import Message
from summarizer.places import Anchor, Box, Glyphs, Run

Kind = Literal["sentence", "heading", "fragment"]
Role = Literal[
    "body", "item", "title", "heading", "table", "caption", "figure", "equation", "code",
    "footnote", "reference", "author", "contents", "acknowledgement", "notice",
]  # fmt: skip

# Every other role is a "fragment". Only the kind "sentence" is picked unless it is pinned.
KINDS: dict[Role, Kind] = {
    "body": "sentence",
    "item": "sentence",
    "title": "heading",
    "heading": "heading",
}

# What the file showed itself to be. "text" is anything else, a paper or a report included.
Form = Literal["text", "slides", "transcript", "answers"]


class Block(NamedTuple):
    """A paragraph, a heading, a list item or a row of a table. No sentence crosses its ends.

    A `table` block is one row, with a tab between cells, and a blank line parts two tables. In
    any other block but `code`, a line break only wraps the text.
    """

    start: int
    end: int
    role: Role = "body"
    level: int = 0  # of a heading or an item, from 1
    speaker: str | None = None
    row: int | None = None  # of an answer in a spreadsheet, from 1
    ocr: bool = False


@dataclass(frozen=True, eq=False)
class Source:
    """`blocks` are in order, do not overlap, and leave out nothing but white space.

    `data` is the file as it came, and `format` the name of its reader. `notices` say what could
    not be read. A spreadsheet's `columns` are those that hold prose, and `column` the one read.
    """

    name: str
    text: str = field(repr=False)
    blocks: list[Block] = field(repr=False)
    anchors: list[Anchor] = field(default_factory=list, repr=False)
    notices: tuple[Message, ...] = ()
    form: Form = "text"
    format: str = "plain"
    data: bytes | None = field(default=None, repr=False)
    columns: tuple[str, ...] = ()
    column: str | None = None

    def anchor_at(self, offset: int) -> Anchor | None:
        """The last anchor that starts at or before an offset: it has the page and the time."""
        after = bisect_right(self._starts, offset)
        return self.anchors[after - 1] if after else None

    def boxes(self, start: int, end: int) -> list[Box]:
        """Where a span stands on the pages of a PDF or a scan: a box for each of its lines."""
        found = (
            anchor.origin.box(anchor.page, first, last)
            for anchor, first, last in self._within(start, end)
            if isinstance(anchor.origin, Glyphs) and anchor.page
        )
        return [box for box in found if box]

    def runs(self, start: int, end: int) -> list[Run]:
        """Where a span stands in the XML of a Word or PowerPoint file."""
        return [
            anchor.origin.cut(first, last)
            for anchor, first, last in self._within(start, end)
            if isinstance(anchor.origin, Run)
        ]

    def _within(self, start: int, end: int) -> Iterator[tuple[Anchor, int, int]]:
        """The anchors that a span touches, and from where to where in each."""
        first = max(0, bisect_right(self._starts, start) - 1)
        for anchor in self.anchors[first : bisect_left(self._starts, end)]:
            if anchor.end > start:
                yield anchor, max(0, start - anchor.start), min(end, anchor.end) - anchor.start

    @cached_property
    def _starts(self) -> list[int]:
        return [anchor.start for anchor in self.anchors]
