"""What the Highlight page is handed."""

from typing import TypedDict

from summarizer.ui.reader.data import ReaderMarks, ReaderRanking, ReaderSheets, ReaderText


class HighlightFrame(TypedDict):
    """One selection, as the browser needs it to repaint during a drag."""

    picks: list[int]
    chars: int


class HighlightBudget(TypedDict):
    measure: str
    amount: float


class HighlightSection(TypedDict):
    """From the sentence `start` up to `end`. Level 0 is a file among several."""

    title: str
    level: int
    start: int
    end: int


class HighlightOutline(TypedDict):
    sections: list[HighlightSection]


class HighlightClaim(TypedDict):
    """A sentence of the draft, in `parts`: its words, and what is doubtful of them or None."""

    parts: list[tuple[str, str | None]]
    end: int  # in code points
    support: list[int]
    warnings: list[str]


class HighlightReview(TypedDict):
    length: int
    covered: list[bool]  # for each key phrase
    claims: list[HighlightClaim]
    unchecked: bool  # whether the draft goes on past what was checked


class HighlightChoices(TypedDict, total=False):
    """How the visitor likes to read. What they have not chosen is left out."""

    mode: str
    pages: bool
    outline: bool
    zoom: float
    headed: bool  # whether the extract is in outline form


class HighlightState(TypedDict):
    frame: HighlightFrame
    extract: str
    marks: ReaderMarks
    skipped: list[int]  # the sections that are left out, by their start
    context: dict[int, list[int]]  # what each kept sentence leans on
    standsFor: dict[int, list[int]]  # for each pick, the first sentences of the answers like it
    query: str | None
    budget: HighlightBudget
    limit: int
    stops: list[float]
    sweep: str
    draft: str | None
    earlierDrafts: list[str]
    review: HighlightReview
    choices: HighlightChoices
    picksAddress: str
    pictures: str  # the address of the pages' pictures


class HighlightData(HighlightState):
    """With the shared values, which Python sends by name."""

    text: ReaderText
    ranking: ReaderRanking
    sheets: ReaderSheets
    outline: HighlightOutline
    strings: object
    received: int
