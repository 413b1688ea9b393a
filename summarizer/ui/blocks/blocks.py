"""Building blocks for the Compare and Learn pages. view.js paints them, text as text."""

from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any

from summarizer.text.lines import Span
from summarizer.text.normalize import unwrap
from summarizer.text.sentences import Sentence
from summarizer.ui.blocks.data import (
    Block,
    BlockCard,
    BlockRow,
    BlocksData,
    CardRun,
    Cell,
    OfferedFile,
    TableBlock,
)
from summarizer.ui.bridge import views
from summarizer.ui.state.workspace import workspace


def show(key: str, blocks: Sequence[Block]) -> None:
    views.view("blocks", key, **BlocksData(frames=[blocks], slider=None))


def show_with_slider(
    key: str, label: str, stops: Sequence[str], frames: Sequence[Sequence[Block]], start: int = 0
) -> None:
    """One frame of blocks for each stop of a slider, which repaints while it is dragged."""
    data = BlocksData(frames=frames, slider={"label": label, "stops": stops, "start": start})
    views.view("blocks", key, **data)


def table(
    title: str,
    head: Sequence[str],
    rows: Iterable[Sequence[Cell]],
    picked: Container[int] = (),
    note: str = "",
    wide: bool = False,
) -> TableBlock:
    """The rows whose numbers are in `picked` are highlighted."""
    body = [BlockRow(cells=cells, picked=i in picked) for i, cells in enumerate(rows)]
    return {"type": "table", "title": title, "note": note, "head": head, "rows": body, "wide": wide}


def choosable(block: TableBlock, name: str, of: str, rows: list[int], many: bool) -> TableBlock:
    """Let the visitor tick rows. `ticked(name, of, ...)` says which they have."""
    block["choosing"] = {"topic": f"views/{name}", "many": many, "choice": {"of": of, "rows": rows}}
    return block


def ticked(name: str, of: str, size: int) -> list[int]:
    choice = workspace().views.get(name)
    rows = choice.get("rows") if isinstance(choice, dict) and choice.get("of") == of else None
    return [row for row in range(size) if isinstance(rows, list) and row in rows]


def sentence_cell(sentence: Sentence, where: str = "") -> Cell:
    text, number = unwrap(sentence.text), sentence.index + 1
    return {"kind": "sentence", "text": text, "number": number, "where": where}


def name_cell(name: str, note: str) -> Cell:
    return {"kind": "name", "text": name, "note": note}


def bar_cell(value: float, text: str, largest: float = 1) -> Cell:
    share = max(0.0, float(value / largest)) if largest > 0 else 0
    return {"kind": "bar", "text": text, "share": round(share, 3)}


def heat_cell(value: float, text: str, strong: bool = True) -> Cell:
    return {"kind": "heat", "text": text, "level": round(float(value), 2) if strong else None}


def interval_cells(
    estimates: Sequence[Sequence[float]], texts: Sequence[str], from_zero: bool = False
) -> list[Cell]:
    """A column of (mean, low, high), drawn to one scale. With `from_zero`, it shows 0 too."""
    ends = [end for estimate in estimates for end in estimate[1:3]] + [0] * from_zero
    least, width = min(ends), max(ends) - min(ends)

    def place(value: float) -> float:
        return round((value - least) / width, 3) if width else 0.5

    zero = place(0) if from_zero else None
    return [
        {
            "kind": "interval",
            "text": text,
            "mean": place(mean),
            "low": place(low),
            "high": place(high),
            "zero": zero,
        }
        for (mean, low, high, *_), text in zip(estimates, texts, strict=True)
    ]


def formula(title: str, lines: Sequence[str], note: str = "") -> Block:
    return {"type": "formula", "title": title, "note": note, "lines": lines, "wide": True}


def tokens(
    title: str,
    sentences: Sequence[Sequence[tuple[str, str, bool]]],
    note: str = "",
    numbered: bool = True,
) -> Block:
    return {
        "type": "tokens",
        "title": title,
        "note": note,
        "sentences": sentences,
        "numbered": numbered,
        "wide": True,
    }


def graph(title: str, network: Any, picks: Sequence[int] = (), note: str = "") -> Block:
    return {
        "type": "graph",
        "title": title,
        "note": note,
        "network": network,
        "picks": picks,
        "wide": False,
    }


def plot(title: str, figure: dict[str, Any], note: str = "") -> Block:
    return {"type": "plot", "title": title, "note": note, "figure": figure, "wide": False}


def card(
    title: str,
    note: str,
    text: str,
    marked: Sequence[Span] = (),
    places: Mapping[int, str] | None = None,
) -> BlockCard:
    """`places` says where the text is from, by the offset at which each part starts."""
    places, starts = places or {}, {start for start, _ in marked}
    cuts = sorted({0, len(text), *places, *(offset for span in marked for offset in span)})
    runs = []
    for start, end in pairwise(cuts):
        runs.append(CardRun(text=text[start:end], marked=start in starts))
        if start in places:
            runs[-1]["where"] = places[start]
    return {"title": title, "note": note, "runs": runs}


def cards(items: Sequence[BlockCard]) -> Block:
    return {"type": "cards", "title": "", "note": "", "cards": items, "wide": True}


def files(title: str, offered: Sequence[OfferedFile]) -> Block:
    """Each can be copied or downloaded, without asking the server again."""
    return {"type": "files", "title": title, "note": "", "files": offered, "wide": True}
