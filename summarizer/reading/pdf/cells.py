"""A table that was found, as paragraphs in its place on the page."""

from summarizer.reading.pdf.flow import paragraphs_of
from summarizer.reading.pdf.page import area_of
from summarizer.reading.pdf.paragraph import Body, Paragraph
from summarizer.reading.pdf.tables import Cell, Table, prose_in

_LONGEST_CELL = 900  # characters: with more, a table is only a frame around the text


def read_table(table: Table, lays_out: bool, body: Body) -> list[Paragraph]:
    """Rows; or, where the table only lays out prose, the paragraphs in its cells."""
    longest = max(sum([len(line.text) for line in cell]) for row in table for cell in row)
    if not (lays_out and prose_in(table)) and longest < _LONGEST_CELL:
        return _as_rows(table)
    ends: dict[int, float] = {}  # of each column
    for row in table:
        for column, cell in enumerate(row):
            ends[column] = max([ends.get(column, 0), *(line.right for line in cell)])
    paragraphs = []
    for row in table:
        if prose_in([row]):
            paragraphs += [p for i, cell in enumerate(row) for p in _as_text(cell, ends[i], body)]
        else:
            paragraphs += _as_rows([row])
    return paragraphs


def _as_rows(table: Table) -> list[Paragraph]:
    rows = [row for row in table if any(row)]
    return [
        Paragraph([line for cell in row for line in cell], "table", cells=row, close=i > 0)
        for i, row in enumerate(rows)
    ]


def _as_text(cell: Cell, column_end: float, body: Body) -> list[Paragraph]:
    if 0 < len(cell) < 4 and not prose_in([[cell]]):  # the label of its row
        return [Paragraph(cell, "table", cells=[cell])]
    own_end = max((line.right for line in cell), default=0)
    for line in cell:
        line.margin = min(column_end, own_end + 4 * line.size) if len(cell) > 1 else column_end
    return paragraphs_of(cell, body, {})


def insert(rows: list[Paragraph], paragraphs: list[Paragraph]) -> None:
    """Put a table after the last paragraph over it, and any short ones just under that."""
    area = area_of([line for row in rows for line in row.lines])
    higher = {i for i, p in enumerate(paragraphs) if p.first.y < area.top}
    not_to_right = {i for i in higher if paragraphs[i].area.left < area.right}
    at = 1 + max((i for i in not_to_right if area.left < paragraphs[i].area.right), default=-1)
    while at in not_to_right and paragraphs[at].first.y > paragraphs[at - 1].first.y:
        at += 1
    paragraphs[at:at] = rows
