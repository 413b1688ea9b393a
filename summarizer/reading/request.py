"""What a reader is told besides the file's bytes."""

from collections.abc import Callable
from dataclasses import dataclass

from summarizer.limits import MAX_CHARS


@dataclass(frozen=True)
class Request:
    """`progress(done, total)` is called between slow steps, and may raise to stop the reading."""

    limit: int = MAX_CHARS
    charset: str | None = None  # as HTTP declared it
    column: str | None = None  # of a spreadsheet
    progress: Callable[[int, int], None] | None = None
