"""The part of an export that is handed on: the summary, and where each pick is from."""

from typing import NamedTuple

from summarizer.explain.answers import stands_for
from summarizer.explain.where import where
from summarizer.export.passages import label, printable
from summarizer.summary import Summary
from summarizer.text.normalize import unwrap
from summarizer.text.sentences import Sentence


class Pick(NamedTuple):
    """`place` is empty in a text that has no pages, times, rows or headings."""

    sentence: Sentence
    text: str
    place: str


class Part(NamedTuple):
    """A titled part of running text or of picks."""

    title: str
    paragraphs: list[str]
    picks: list[Pick]


def picks(summary: Summary, section: bool = True) -> list[Pick]:
    """In the order of `summary.text`."""
    document, rows = summary.document, stands_for(summary)
    found = []
    for sentence in document.in_order(summary.sentences):
        place = [where(document, sentence, document.language, section)]
        if sentence.index in rows:
            place.append(label(summary, "stands_for", count=len(rows[sentence.index])))
        text, note = document.wording(sentence), " · ".join(filter(None, place))
        found.append(Pick(sentence, unwrap(printable(text)), unwrap(printable(note))))
    return found


def written(draft: str | None) -> list[str]:
    """A draft's paragraphs. A blank draft is none."""
    return [line.rstrip() for line in printable(draft or "").split("\n") if line.strip()]


def parts(summary: Summary, draft: str | None, listed: bool = False) -> list[Part]:
    """The draft and then the picks, or the picks alone. Without places they can be running text."""
    title, chosen = label(summary, "summary"), picks(summary)
    if paragraphs := written(draft):
        return [Part(title, paragraphs, []), Part(label(summary, "highlights"), [], chosen)]
    if listed or any(pick.place for pick in chosen):
        return [Part(title, [], chosen)]
    return [Part(title, written(summary.text), [])]


def placed(summary: Summary, pick: Pick) -> str:
    """A pick and its place on one line."""
    return pick.text + aside(summary, pick)


def aside(summary: Summary, pick: Pick) -> str:
    """A pick's place in brackets, to follow its text."""
    return label(summary, "place", place=pick.place) if pick.place else ""
