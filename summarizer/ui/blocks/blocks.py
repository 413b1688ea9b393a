"""Building blocks for the Compare and Learn pages. web/blocks.js paints them, text as text."""

from collections.abc import Container, Iterable, Sequence
from itertools import pairwise
from typing import Any

from summarizer.text.lines import Span
from summarizer.text.normalize import unwrap
from summarizer.text.sentences import Sentence
from summarizer.ui.bridge import views

Block = dict[str, Any]
Cell = str | dict[str, Any]


def show(key: str, blocks: Sequence[Block]) -> None:
    views.view("blocks", key, frames=[blocks])


def show_with_slider(
    key: str, label: str, stops: Sequence[str], frames: Sequence[Sequence[Block]], start: int = 0
) -> None:
    """One frame of blocks for each stop of a slider, which repaints while it is dragged."""
    views.view(
        "blocks", key, frames=frames, slider={"label": label, "stops": stops, "start": start}
    )


def table(
    title: str,
    head: Sequence[str],
    rows: Iterable[Sequence[Cell]],
    picked: Container[int] = (),
    note: str = "",
    wide: bool = False,
) -> Block:
    """The rows whose numbers are in `picked` are highlighted."""
    body = [{"cells": cells, "picked": i in picked} for i, cells in enumerate(rows)]
    return {"type": "table", "title": title, "note": note, "head": head, "rows": body, "wide": wide}


def sentence_cell(sentence: Sentence) -> Cell:
    return {"text": unwrap(sentence.text), "number": sentence.index + 1}


def bar_cell(value: float, largest: float = 1, text: str | None = None) -> Cell:
    share = max(0.0, float(value / largest)) if largest > 0 else 0
    return {"text": text or f"{value:.2f}", "bar": round(share, 3)}


def heat_cell(value: float, text: str, strong: bool = True) -> Cell:
    return {"text": text, "heat": round(float(value), 2) if strong else None}


def formula(title: str, lines: Sequence[str]) -> Block:
    return {"type": "formula", "title": title, "lines": lines, "wide": True}


def tokens(title: str, sentences: Sequence[Sequence[tuple[str, str, bool]]]) -> Block:
    """For each sentence, its words as (word, label, whether it is kept)."""
    return {"type": "tokens", "title": title, "sentences": sentences, "wide": True}


def graph(title: str, network: dict[str, Any], picks: Sequence[int] = (), note: str = "") -> Block:
    return {"type": "graph", "title": title, "note": note, "network": network, "picks": picks}


def plot(title: str, figure: dict[str, Any], note: str = "") -> Block:
    return {"type": "plot", "title": title, "note": note, "figure": figure}


def card(title: str, note: str, text: str, marked: Sequence[Span] = ()) -> dict[str, Any]:
    """A text cut into parts, of which every second is marked."""
    cuts = [0, *(offset for span in marked for offset in span), len(text)]
    parts = [text[start:end] for start, end in pairwise(cuts)]
    return {"title": title, "note": note, "parts": parts}


def cards(items: Sequence[dict[str, Any]]) -> Block:
    return {"type": "cards", "cards": items, "wide": True}
