"""Putting a Source together, block by block, with the map back to the file kept true."""

from collections.abc import Iterable
from typing import NamedTuple

from summarizer.errors import SummarizerError
from summarizer.messages import Message
from summarizer.places import Anchor, Glyphs, Run
from summarizer.source import Block, Form, Role, Source


class Piece(NamedTuple):
    """Text that has one place in the file. Its `origin` matches it character for character."""

    text: str
    origin: Glyphs | Run | None = None
    page: int | None = None
    time: float | None = None


class Builder:
    """Stops as soon as the text is over `limit` characters."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.blocks: list[Block] = []
        self.notices: list[Message] = []
        self._anchors: list[Anchor] = []
        self._texts: list[str] = []
        self._length = 0

    def add(
        self,
        content: str | Iterable[Piece],
        role: Role = "body",
        level: int = 0,
        *,
        close: bool = False,
        speaker: str | None = None,
        row: int | None = None,
        ocr: bool = False,
    ) -> None:
        """Add a block, unless it is blank. A `close` one follows a line break, not a blank line."""
        pieces = [Piece(content)] if isinstance(content, str) else list(content)
        text = "".join(piece.text for piece in pieces)
        if not text.strip():
            return
        gap = "" if not self.blocks else "\n" if close else "\n\n"
        start = at = self._length + len(gap)
        for words, origin, page, time in pieces:
            if words and (origin or page or time is not None):
                self._anchors.append(Anchor(at, at + len(words), origin, page, time))
            at += len(words)
        if at > self.limit:
            raise SummarizerError("file_too_long", limit=self.limit)
        self._texts += [gap, text]
        self._length = at
        self.blocks.append(Block(start, at, role, level, speaker, row, ocr))

    def source(self, form: Form = "text") -> Source:
        text = "".join(self._texts) + "\n" * bool(self._texts)
        notices = tuple(dict.fromkeys(self.notices))
        return Source("", text, self.blocks, self._anchors, notices, form)
