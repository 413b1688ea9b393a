"""Tables, and whether one holds data or only lays out a document's prose."""

from dataclasses import dataclass, field

from summarizer.reading.builder import Piece
from summarizer.reading.office.paragraph import Paragraph, width
from summarizer.reading.office.wording import is_prose

Cell = list[Paragraph]
_TAB, _SPACE = Piece("\t"), Piece(" ")
_SAMPLE_ROWS = 300
_LONGEST_LABEL = 50
_PASSAGE = 160


@dataclass
class Table:
    """`prose` is how much of its text is in sentences."""

    rows: list[list[Cell] | Paragraph] = field(default_factory=list)
    has_header: bool = False
    prose: int = 0

    @property
    def is_long(self) -> bool:
        return len(self.rows) >= _SAMPLE_ROWS

    def add(self, cells: list[Cell]) -> None:
        prose = sum(map(_prose, cells))
        self.prose += prose
        # A row of values is one line whatever the table is, and takes less memory so.
        is_settled = self.is_long and not prose and len(cells) > 1
        self.rows.append(_line(cells) if is_settled else cells)

    def is_layout(self) -> bool:
        """A frame, a single column, or a form: labels with passages beside them."""
        rows = [[cell for cell in row if cell] for row in self.rows if isinstance(row, list)]
        if all(len(row) <= 1 for row in rows):
            return bool(self.prose) or sum(map(len, rows)) == 1
        has_passage = any(_prose(cell) > _PASSAGE for row in rows for cell in row)
        in_columns = sum(len(row) > 2 for row in rows) > len(rows) / 2
        return has_passage and not in_columns and not self._has_column_names(rows)

    def _has_column_names(self, rows: list[list[Cell]]) -> bool:
        first = rows[0]
        all_bold = all(line.look.bold for cell in first for line in cell)
        return len(first) > 1 and not any(map(_prose, first)) and (self.has_header or all_bold)

    def as_data(self) -> list[Paragraph]:
        lines = (_line(row) if isinstance(row, list) else row for row in self.rows)
        rows = [line for line in lines if line.text.strip()]
        for row in rows[1:]:
            row.close = True
        return rows

    def as_layout(self) -> list[Paragraph]:
        found: list[Paragraph] = []
        after_values = False
        for row in self.rows:
            if isinstance(row, Paragraph):
                values = row
            elif sum(map(bool, row)) > 1 and not any(map(_prose, row)):
                values = _line(row)
            else:
                found += _laid_out([cell for cell in row if cell])
                after_values = False
                continue
            values.close, after_values = after_values, True
            found.append(values)
        return found


def _prose(cell: Cell) -> int:
    """The items of a list count as sentences."""
    return sum([width(p.text) for p in cell if (p.marker and len(cell) > 1) or is_prose(p.text)])


def _laid_out(cells: list[Cell]) -> list[Paragraph]:
    """The short cells that open a row are the heading of its prose. Later ones are values."""
    if len(cells) < 2:
        return cells[0] if cells else []
    first = next(at for at, cell in enumerate(cells) if _prose(cell))
    found = []
    if first:
        label = _line([[line for cell in cells[:first] for line in cell]])
        if width(label.text) <= _LONGEST_LABEL and any(map(str.isalpha, label.text)):
            label.role = "heading"
        found.append(label)
    for cell in cells[first:]:
        found += cell if _prose(cell) else [_line([cell])]
    return found


def _line(cells: list[Cell]) -> Paragraph:
    """A row, with a tab between its cells and none inside one."""
    pieces: list[Piece] = []
    for cell in cells:
        for line in cell:
            own = line.numbered()
            if "\t" in line.text:
                own = [piece._replace(text=piece.text.replace("\t", " ")) for piece in own]
            pieces += own if line is cell[0] else [_SPACE, *own]
        pieces.append(_TAB)
    del pieces[-1:]
    return Paragraph(pieces, "".join([piece.text for piece in pieces]), role="table")
