"""Which sentences hold each class of cue word. The lists are in cues.toml."""

import tomllib
from functools import cache
from pathlib import Path

import numpy as np

from summarizer.arrays import Floats
from summarizer.text.words import Words


@cache
def _lists() -> tuple[list[str], dict[str, int]]:
    """The classes, and for each word a bit for every class that it is in."""
    lists = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    bits: dict[str, int] = {}
    for bit, listed in enumerate(lists.values()):
        for word in listed.split():
            bits[word] = bits.get(word, 0) | 1 << bit
    return list(lists), bits


def cues(words: Words) -> dict[str, Floats]:
    """For each class, 1 for the sentences that have such a word and 0 for the others."""
    classes, bits = _lists()
    of_word = [bits.get(w.surface.lower()) or bits.get(w.term, 0) for w in words.vocabulary]
    of_token = np.array(of_word, np.int16)[words.ids]
    places = np.flatnonzero(of_token)
    found, owners = of_token[places], words.owners[places]
    first = places == words.offsets[owners]
    marked = {}
    for bit, name in enumerate(classes):
        marked[name] = np.zeros(len(words.offsets) - 1)
        marked[name][owners[(found >> bit & 1 > 0) & (first | (not name.endswith("_first")))]] = 1
    return marked
