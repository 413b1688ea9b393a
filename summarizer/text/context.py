"""What a sentence leans on: the one before it, the one that it refers to, or its list's lead-in."""

import re
from collections.abc import Sequence

import numpy as np

from summarizer.arrays import Ints, Mask
from summarizer.text.sentences import Sentence

Names = re.Pattern[str] | None

NOTHING = -1
_REACH = 30  # how many sentences back an antecedent is looked for
_LEAD_IN = (":", "：")


def antecedents(sentences: Sequence[Sentence], leaning: Mask, names: Names) -> Ints:
    """For each sentence, the index of the one that it cannot be read without, or NOTHING.

    `leaning` marks those that open with a connective or a demonstrative. `names` finds a word
    that stands for something named before, as 同ガイドライン does.
    """
    found = np.full(len(sentences), NOTHING)
    for sentence in sentences:
        if sentence.role == "table":
            found[sentence.index] = _header(sentences, sentence, found)
        elif sentence.role == "item":
            found[sentence.index] = _lead_in(sentences, sentence)
    for index in np.flatnonzero(leaning).tolist():
        found[index] = _referred_to(sentences, sentences[index], names)
    return found


def _earlier(sentences: Sequence[Sentence], sentence: Sentence) -> list[Sentence]:
    """The nearest sentences of the same source, going back."""
    near = sentences[max(0, sentence.index - _REACH) : sentence.index]
    return [other for other in reversed(near) if other.document == sentence.document]


def _referred_to(sentences: Sequence[Sentence], sentence: Sentence, names: Names) -> int:
    if names and (name := names.match(sentence.text)):
        for other in _earlier(sentences, sentence):
            if other.kind == "sentence" and name[1] in other.text.replace(name[0], ""):
                return other.index
    for index in range(sentence.index - 1, max(-1, sentence.index - _REACH), -1):
        other = sentences[index]
        if other.document != sentence.document or (sentence.row and other.row != sentence.row):
            break
        if other.kind == "sentence":
            return index
    return NOTHING


def _lead_in(sentences: Sequence[Sentence], item: Sentence) -> int:
    """An item that goes on in lower case completes the line that introduces its list."""
    if not item.text[0].islower():
        return NOTHING
    for other in _earlier(sentences, item):
        if other.role != "item" or other.block.level < item.block.level:
            return other.index if other.text.endswith(_LEAD_IN) else NOTHING
    return NOTHING


def _header(sentences: Sequence[Sentence], row: Sentence, found: Ints) -> int:
    """The first row of a row's table."""
    above = sentences[row.index - 1]
    if not row.index or above.role != "table" or row.block.start - above.block.end != 1:
        return NOTHING
    return above.index if found[above.index] == NOTHING else int(found[above.index])
