"""Which sentences hold each class of cue word. The lists are in cues.toml."""

import tomllib
from collections import defaultdict
from functools import cache
from pathlib import Path

import numpy as np

from summarizer.arrays import Floats
from summarizer.text.words import Words

_ROLES = ("words", "first", "before", "after")
_WIDTH = 15  # bits for each role: one a class


@cache
def _lists() -> tuple[list[str], dict[str, int]]:
    """The classes, and for each word a bit for every role and class that it has."""
    classes = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    bits: dict[str, int] = defaultdict(int)
    for number, roles in enumerate(classes.values()):
        for role, listed in roles.items():
            for word in listed.split():
                bits[word] |= 1 << _ROLES.index(role) * _WIDTH + number
    return list(classes), bits


def cues(words: Words) -> dict[str, Floats]:
    """For each class, 1 for the sentences that have such a cue and 0 for the others."""
    classes, bits = _lists()
    of_word = [bits.get(w.surface.lower(), 0) | bits.get(w.term, 0) for w in words.vocabulary]
    of_token = np.append(np.array(of_word, np.int64)[words.ids], 0)
    places = np.flatnonzero(of_token)
    here, owners = of_token[places], words.owners[places]
    first = (here >> _WIDTH) * (places == words.offsets[owners])
    pair = (here >> 2 * _WIDTH) & (of_token[places + 1] >> 3 * _WIDTH)
    found = np.zeros(len(words.offsets) - 1, np.int64)
    np.bitwise_or.at(found, owners, here | first | pair)
    return {name: (found >> number & 1).astype(float) for number, name in enumerate(classes)}
