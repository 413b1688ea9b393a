"""The form in which every structured format hands over its text."""

from collections.abc import Iterable

from summarizer.errors import SummarizerError
from summarizer.text.lines import ends_in_stop

_LONGEST_DATA_CELL = 30


def as_text(paragraphs: Iterable[str]) -> str:
    """Blank lines between: they end a sentence, and make a short line a heading."""
    text = "".join(f"{paragraph}\n\n" for paragraph in paragraphs if paragraph.strip())
    return text[:-1].replace("\xad", "")  # a soft hyphen only says where a line may break


def table_row(cells: list[str]) -> list[str]:
    """A row of data is one line. Cells of prose stay paragraphs."""
    if any(len(cell) > _LONGEST_DATA_CELL or ends_in_stop(cell) for cell in cells):
        return cells
    return ["\t".join(cells)] if cells else []


def check_progress(chars: int, limit: int) -> None:
    """Stop as soon as the text read so far is over the limit."""
    if chars > limit:
        raise SummarizerError("file_too_long", limit=limit)
