"""What Python hands view.js."""

from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypedDict


class SentenceCell(TypedDict):
    kind: Literal["sentence"]
    text: str
    number: int
    where: str


class BarCell(TypedDict):
    kind: Literal["bar"]
    text: str
    share: float


class HeatCell(TypedDict):
    """Without a `level`, the cell is faint."""

    kind: Literal["heat"]
    text: str
    level: float | None


class IntervalCell(TypedDict):
    """The places are shares of the cell's width."""

    kind: Literal["interval"]
    text: str
    low: float
    mean: float
    high: float
    zero: float | None


class NameCell(TypedDict):
    """A name, with smaller words under it."""

    kind: Literal["name"]
    text: str
    note: str


Cell = str | SentenceCell | BarCell | HeatCell | IntervalCell | NameCell


class BlockRow(TypedDict):
    cells: Sequence[Cell]
    picked: bool


class RowChoice(TypedDict):
    """The rows that a visitor has ticked, and a name for the table in which they did."""

    of: str
    rows: list[int]


class Choosing(TypedDict):
    """Each row gets a tick box, or a radio button if not `many`. Changes are sent to `topic`."""

    topic: str
    many: bool
    choice: RowChoice


class TitledBlock(TypedDict):
    title: str
    note: str
    wide: bool


class TableBlock(TitledBlock):
    type: Literal["table"]
    head: Sequence[str]
    rows: list[BlockRow]
    choosing: NotRequired[Choosing]


class FormulaBlock(TitledBlock):
    type: Literal["formula"]
    lines: Sequence[str]


class TokensBlock(TitledBlock):
    """For each sentence, its words as (word, label, whether it counts)."""

    type: Literal["tokens"]
    sentences: Sequence[Sequence[tuple[str, str, bool]]]
    numbered: bool


class GraphBlock(TitledBlock):
    type: Literal["graph"]
    network: Any
    picks: Sequence[int]


class PlotBlock(TitledBlock):
    type: Literal["plot"]
    figure: Any


class CardRun(TypedDict):
    """`where` says where the text from here on is from."""

    text: str
    marked: bool
    where: NotRequired[str]


class BlockCard(TypedDict):
    title: str
    note: str
    runs: list[CardRun]


class CardsBlock(TitledBlock):
    type: Literal["cards"]
    cards: Sequence[BlockCard]


class OfferedFile(TypedDict):
    label: str
    name: str
    text: str


class FilesBlock(TitledBlock):
    type: Literal["files"]
    files: Sequence[OfferedFile]


Block = TableBlock | FormulaBlock | TokensBlock | GraphBlock | PlotBlock | CardsBlock | FilesBlock


class BlocksSlider(TypedDict):
    label: str
    stops: Sequence[str]
    start: int


class BlocksData(TypedDict):
    """One frame of blocks for each stop of the slider, or a single frame."""

    frames: Sequence[Sequence[Block]]
    slider: BlocksSlider | None
