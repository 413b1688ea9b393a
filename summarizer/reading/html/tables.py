"""Which of a page's tables hold data, and their rows."""

from collections import defaultdict
from dataclasses import dataclass

from summarizer.reading.html.walk import HEADINGS, Box, Page, Paragraph
from summarizer.text.lines import ends_in_stop

_LONGEST_DATUM = 120
_WIDEST_SPAN = 50


@dataclass(frozen=True, eq=False)
class Row:
    table: Box
    text: str


def data_rows(page: Page, always: bool) -> dict[Paragraph, Row]:
    """The row of each paragraph that is in a table of data. Other tables only lay out prose."""
    tables: dict[Box, dict[Box, list[Box]]] = defaultdict(lambda: defaultdict(list))
    table_of: dict[Box | None, Box | None] = {}
    layouts = set()
    for box in page.boxes:
        table = table_of.get(box.parent)
        table_of[box] = box if box.tag == "table" else table
        if table and box.parent and box.tag in ("td", "th"):
            tables[table][box.parent].append(box)
        elif box.tag == "table" or box.tag == "pre" or box.tag in HEADINGS:
            layouts.add(table)
    found = {}
    for table, rows in tables.items():
        if table not in layouts and (always or _holds_data(table, list(rows.values()), page)):
            for tr, cells in rows.items():
                row = Row(table, "\t".join(_cell(cell, page) for cell in cells))
                found.update(dict.fromkeys(page.paragraphs[tr.start : tr.end], row))
    return found


def _holds_data(table: Box, rows: list[list[Box]], page: Page) -> bool:
    if table.get("role") in ("presentation", "none") or max(map(len, rows)) == 1:
        return False
    texts = [paragraph.text for paragraph in page.paragraphs[table.start : table.end]]
    prose = sum(len(text) for text in texts if ends_in_stop(text) or len(text) > _LONGEST_DATUM)
    if 2 * prose <= sum(map(len, texts)):
        return True
    # Under column heads, sentences are data too, unless the page has little else to say.
    has_heads = all(cell.tag == "th" for cell in rows[0])
    return has_heads and 2 * len(texts) < len(page.paragraphs)


def _cell(cell: Box, page: Page) -> str:
    """With an empty cell for each further column that it spans."""
    text = " ".join(paragraph.text for paragraph in page.paragraphs[cell.start : cell.end])
    span = cell.get("colspan")
    columns = min(int(span), _WIDEST_SPAN) if span.isdecimal() and len(span) < 5 else 1
    return text.replace("\n", " ") + "\t" * (columns - 1)
