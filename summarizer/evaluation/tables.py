"""Tables as Markdown, LaTeX and CSV. In each, a name or a sentence stays the text that it was."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from summarizer.export.markdown import escape
from summarizer.text.normalize import visible

Cell = str | float | None

_LATEX = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_{}"}
    | {character: f"{{{character}}}" for character in "[]*"}  # after \\ they would be its options
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "`": r"\textasciigrave{}",
        "–": "--",
        "−": "$-$",
        "λ": r"$\lambda$",
        "α": r"$\alpha$",
        "γ": r"$\gamma$",
    }
)
_LIGATURE = re.compile(r"(?<=-)(?=-)|(?<=')(?=')")
# What a spreadsheet would run as a formula, or turn into another number or a date.
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_NUMBER_LIKE = re.compile(r"[\d.][\d\s.,:/%eE+-]*")
_PLAIN_INTEGER = re.compile(r"0|[1-9][0-9]{0,10}")


class Table(NamedTuple):
    """The first row is the header. The first column holds names, and the others figures."""

    caption: str
    rows: Sequence[Sequence[str]]

    def markdown(self) -> str:
        head, *body = self.rows
        rows = [list(map(_markdown, head)), *([_markdown(name), *rest] for name, *rest in body)]
        return f"{_markdown(self.caption)}\n\n{markdown(rows)}"

    def latex(self) -> str:
        """A floating table that needs no package, unless it holds Japanese."""
        head, *body = (" & ".join(map(_latex, row)) + r" \\" for row in self.rows)
        lines = [
            r"\begin{table}",
            r"\centering\small",
            rf"\caption{{{_latex(self.caption)}}}",
            rf"\begin{{tabular}}{{l{'r' * (len(self.rows[0]) - 1)}}}",
            *(r"\hline", head, r"\hline", *body, r"\hline"),
            r"\end{tabular}",
            r"\end{table}",
        ]
        return "\n".join(lines) + "\n"


def markdown(rows: Sequence[Sequence[str]]) -> str:
    """Cells of Markdown, padded to read well on a terminal too. The first column is set left."""
    first, *others = (max(3, *map(_width, cells)) for cells in zip(*rows, strict=True))
    rule = ["-" * first, *("-" * (width - 1) + ":" for width in others)]
    lines = [
        [name + _padding(name, first)]
        + [_padding(cell, width) + cell for cell, width in zip(cells, others, strict=True)]
        for name, *cells in (rows[0], rule, *rows[1:])
    ]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def as_csv(rows: Iterable[Iterable[Cell]]) -> str:
    """Numbers are written to six places. Text that a spreadsheet would act on gets a ' first."""
    out = io.StringIO()
    csv.writer(out).writerows(map(_csv_cell, row) for row in rows)
    return out.getvalue()


def _csv_cell(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell if cell is None else round(cell, 6)
    text = "\n".join(map(visible, cell.splitlines()))
    changed = _NUMBER_LIKE.fullmatch(text) and not _PLAIN_INTEGER.fullmatch(text)
    return f"'{text}" if changed or _FORMULA.match(text) else text


def _one_line(text: str) -> str:
    return " ".join(visible(text).split())


def _markdown(text: str) -> str:
    return escape(_one_line(text))


def _latex(text: str) -> str:
    return "{}".join(piece.translate(_LATEX) for piece in _LIGATURE.split(_one_line(text)))


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in text)


def _padding(text: str, width: int) -> str:
    return " " * (width - _width(text))
