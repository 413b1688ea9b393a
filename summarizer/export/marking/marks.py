"""What is to be put into a file: plain values, which a worker process can be sent."""

from typing import NamedTuple

from summarizer.export.passages import label
from summarizer.export.picks import aside, parts
from summarizer.places import Box, Run
from summarizer.summary import Summary


class Highlight(NamedTuple):
    """One pick. `note` is its facet in words."""

    boxes: list[Box]
    runs: list[Run]
    facet: str | None
    note: str


class Marks(NamedTuple):
    """`lines` are the summary or the draft, each with the place that it is from, if any."""

    highlights: list[Highlight]
    title: str
    lines: list[tuple[str, str]]
    language: str


def marks_of(summary: Summary, document: int, draft: str | None) -> Marks:
    source = summary.document.sources[document]
    highlights = [
        Highlight(
            source.boxes(pick.start, pick.end),
            source.runs(pick.start, pick.end),
            pick.facet,
            label(summary, f"facet_{pick.facet}") if pick.facet else "",
        )
        for pick in summary.sentences
        if pick.document == document
    ]
    title, paragraphs, picks = parts(summary, draft)[0]
    lines = [(paragraph, "") for paragraph in paragraphs]
    # Whoever is handed this file may not be meant to see the others.
    own = [pick for pick in picks if pick.sentence.document == document]
    lines += [(f"• {pick.text}", aside(summary, pick)) for pick in own]
    if missing := sum(not (each.boxes or each.runs) for each in highlights):
        lines.append(("", label(summary, "unmarked", count=missing)))
    return Marks(highlights, title, lines, summary.document.language)
