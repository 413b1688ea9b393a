"""All that the rest of the package needs to know of a language. ja/ and en/ each fill it in."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from summarizer.arrays import Mask
from summarizer.text.words import Words


@dataclass(frozen=True)
class Rules:
    words: Callable[[Iterable[str]], Words]  # of folded texts
    count_words: Callable[[str], int]  # as a budget in words counts them
    phrase_words: Callable[[Words], tuple[Mask, Mask]]  # those within a phrase, and at its end
    rouge_tokens: Callable[[Words], list[list[str]]]  # for each entry of the vocabulary
    cues: Path  # its cue phrases, as text/cues.py reads them
    facets: Path | None  # its table for text/facet_model.py
    fillers: re.Pattern[str]  # what a speaker says that means nothing
    same: re.Pattern[str] | None  # an opening that stands for a thing named before, in group 1
    gram: int  # how many characters say about as much as a short word
    spaced: bool  # whether the writing itself shows where words end
    tagged: bool  # whether words have parts of speech
    parsed: bool  # whether the `semantic` extra has a parser and word vectors for it
