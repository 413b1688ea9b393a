"""CSV and TSV, with any of the usual separators."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from summarizer.reading.spreadsheet.columns import Sheet

_SEPARATORS = ("\t", ";", ",", "|")
_NONE = "\x1f"  # for a table of one column
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.I)  # Excel's, which it shows in no row
_SAMPLE = 200


def sheet(text: str) -> Sheet:
    declared = _DECLARED.match(text)
    lines = io.StringIO(text[declared.end() if declared else 0 :].rstrip("\x1a")).readlines()
    separator = declared[1] if declared else _separator(lines)
    rows = {
        number: {i: cell.strip() for i, cell in enumerate(cells) if cell.strip()}
        for number, cells in enumerate(_records(lines, separator), 1)
    }
    return Sheet("", {number: cells for number, cells in rows.items() if cells}, separator)


def _separator(lines: list[str]) -> str:
    """The one that gives most rows the same number of cells. csv.Sniffer is misled by a title."""

    def evenness(separator: str) -> tuple[float, int]:
        records = islice(_records(lines, separator), _SAMPLE)
        widths = [len(cells) for cells in records if any(cells)]
        counts = Counter(width for width in widths if width > 1)
        if not counts or (widths[0] == 1 and _is_punctuation(separator, lines)):
            return 0, 0
        [(width, count)] = counts.most_common(1)
        return (count + counts.total()) / (2 * len(widths)), width

    scores = {separator: evenness(separator) for separator in _SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best][0] >= 0.4 else _NONE


def _is_punctuation(separator: str, lines: list[str]) -> bool:
    """Whether it always has a space after it, as in sentences."""
    sample = "".join(lines[:_SAMPLE])
    return separator != "\t" and sample.count(f"{separator} ") >= 0.9 * sample.count(separator)


def _records(lines: list[str], separator: str) -> Iterator[list[str]]:
    """A stray quotation mark is text, and spoils no row after its own."""
    done = 0
    while done < len(lines):
        start, rest = done, (lines[i] for i in range(done, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                done = start + reader.line_num
                yield cells
        except csv.Error:
            yield [_unquoted(cell) for cell in lines[done].split(separator)]
            done += 1


def _unquoted(cell: str) -> str:
    cell = cell.strip()
    return cell[1:-1].replace('""', '"') if len(cell) > 1 and cell[0] == '"' == cell[-1] else cell
