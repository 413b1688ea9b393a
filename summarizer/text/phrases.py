"""Noun phrases: the runs of words that could be keywords."""

import numpy as np

from summarizer.arrays import Ints, Mask
from summarizer.text.document import Document
from summarizer.text.lines import FIELD

_LONGEST = 6  # words, affixes and hyphens


def noun_phrases(document: Document) -> tuple[Ints, Ints]:
    """Where each phrase starts and ends in `document.words.ids`."""
    words = document.words
    part, head = document.rules.phrase_words(words)
    part &= ~_speakers(document)
    joined = part & words.previous(part)
    starts = np.flatnonzero(part & ~joined)
    ends = np.flatnonzero(part & ~np.roll(joined, -1)) + 1
    ends = np.maximum.accumulate(np.where(head, np.arange(len(head)), -1))[ends - 1] + 1
    good = (starts < ends) & (ends - starts <= _LONGEST)
    return starts[good], ends[good]


def _speakers(document: Document) -> Mask:
    """The words of labels such as "Chair:", which open the turns of a transcript."""
    words = document.words
    labelled = np.array([FIELD.match(sentence.text) is not None for sentence in document.sentences])
    colons = np.append(0, words.where(lambda word: word.surface == ":").cumsum())
    return (
        (labelled.sum() >= 3)
        & labelled[words.owners]
        & (colons[1:] == colons[words.offsets[words.owners]])
    )
