"""A deck with its picks highlighted, on the slides and in the notes."""

from summarizer.export.marking.marks import Marks
from summarizer.export.marking.runs import highlighted, repacked
from summarizer.reading.office.package import opened
from summarizer.reading.powerpoint import FORMAT


def mark(data: bytes, marks: Marks) -> bytes:
    with opened(data, FORMAT) as package:
        return repacked(package, highlighted(package, marks))
