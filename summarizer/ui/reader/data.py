"""What the reading view is handed. Lists without a comment have an entry for each sentence."""

from typing import NotRequired, TypedDict


class ReaderBlock(TypedDict):
    """It runs from the sentence `start` to the next block's."""

    start: int
    role: str
    level: NotRequired[int]
    apart: NotRequired[bool]  # after a blank line
    numbered: NotRequired[bool]  # an item that needs no bullet
    note: NotRequired[str]  # beside it: its time and speaker, or its row
    divider: NotRequired[str]  # above it: the page that it is the first to start on


class ReaderKeyword(TypedDict):
    text: str
    sentences: list[int]


class ReaderText(TypedDict):
    id: str
    name: NotRequired[str]  # the browser adds the name by which it was shared
    language: str
    unit: str
    names: list[str]  # of the documents
    texts: list[str]
    gaps: list[str]  # the space before it, within its block
    documents: list[int]
    kinds: dict[int, str]  # of those that are not picked unless kept
    roles: dict[int, str]  # likewise
    facets: dict[int, str]
    ocr: list[int]  # the sentences that were recognised in a picture
    places: list[str]  # every distinct place, in words
    placeOf: list[int]
    blocks: list[ReaderBlock]
    keywords: list[ReaderKeyword]


class ReaderRanking(TypedDict):
    weights: list[float]
    heat: list[int]
    ranks: list[int]
    ranked: int  # how many sentences have a rank
    reasons: list[list[str]]
    terms: NotRequired[list[list[str]]]


class ReaderSheets(TypedDict):
    """The pages of the documents that have any."""

    sizes: list[list[tuple[float, float]]]  # by document and page
    lines: list[list[int]]  # page, left, top, right, bottom of each line, in 10,000ths


class ReaderMarks(TypedDict):
    pin: list[int]
    exclude: list[int]
