"""A PDF's or a scan's own pages, and where each sentence stands on them."""

from summarizer.errors import SummarizerError
from summarizer.places import Box
from summarizer.reading.pictures import page_sizes
from summarizer.source import Source
from summarizer.text.document import Document
from summarizer.ui.bridge import views
from summarizer.ui.reader.data import ReaderSheets
from summarizer.ui.state.text import Text

_WHOLE_PAGE = 10_000


def share_sheets(text: Text) -> str:
    """Send them to the browser, once, and return the name by which views find them."""
    name = f"{text.id}-sheets"
    encoded = text.memo.get("sheets", None, lambda: views.encode(sheets(text.document)))
    views.share("sheets", name, encoded)
    return name


def sheets(document: Document) -> ReaderSheets:
    sizes = list(map(_sizes, document.sources))
    if not any(sizes):
        return {"sizes": sizes, "lines": []}
    boxes = (document.sources[s.document].boxes(s.start, s.end) for s in document.sentences)
    return {"sizes": sizes, "lines": [[n for box in own for n in _rounded(box)] for own in boxes]}


def _sizes(source: Source) -> list[tuple[float, float]]:
    try:
        return [(round(width, 1), round(height, 1)) for width, height in page_sizes(source)]
    except SummarizerError:  # its text can still be read
        return []


def _rounded(box: Box) -> list[int]:
    return [box.page, *(round(_WHOLE_PAGE * side) for side in box[1:])]
