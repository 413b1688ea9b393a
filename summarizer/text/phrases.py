"""Noun phrases: the runs of words that could be keywords."""

import numpy as np

from summarizer.arrays import Ints
from summarizer.text.document import Document

_LONGEST = 6  # words, affixes and hyphens


def noun_phrases(document: Document) -> tuple[Ints, Ints]:
    """Where each phrase starts and ends in `document.words.ids`."""
    words = document.words
    part, head = document.rules.phrase_words(words)
    part &= document.in_body
    joined = part & words.previous(part)
    starts = np.flatnonzero(part & ~joined)
    ends = np.flatnonzero(part & ~np.roll(joined, -1)) + 1
    ends = np.maximum.accumulate(np.where(head, np.arange(len(head)), -1))[ends - 1] + 1
    good = (starts < ends) & (ends - starts <= _LONGEST)
    return starts[good], ends[good]
