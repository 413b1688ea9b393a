"""How long a draft is, and which of the source's key phrases it has."""

from collections.abc import Sequence

from summarizer.budget import Budget
from summarizer.errors import SummarizerError
from summarizer.text.document import Document, analyse
from summarizer.text.language import tokenize


def covered(draft: str, phrases: Sequence[str], language: str) -> list[bool]:
    """Whether the draft has each phrase, in any spelling or inflection of its words.

    >>> covered("The bees were counted.", ["bee", "honey"], "en")
    [True, False]
    """
    words = tokenize([draft, *phrases], language)
    written, *wanted = (
        "".join(f" {word.term} " for word in words.of(i)) for i in range(len(phrases) + 1)
    )
    return [terms in written or p in draft for p, terms in zip(phrases, wanted, strict=True)]


def length(draft: str, document: Document, budget: Budget) -> int:
    """The draft's length, counted as the budget counts a summary of the document."""
    unit = "sentence" if budget.measure in ("chars", "words") else document.unit
    try:
        return int(budget.lengths(analyse(draft, document.language, unit)).sum())
    except SummarizerError:  # nothing written yet
        return 0
