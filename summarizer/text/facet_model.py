"""A logistic regression that tells a paper's aims, methods and results by their wording.

It sees words, pairs of words, cue classes and, in an abstract, how far along the sentence is, how
its neighbours open, and which cues come before and after it.
benchmarks/facets.py fits it. A language without a table of its own goes by cue phrases alone.
"""

import re
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Literal

import numpy as np

from summarizer.arrays import Floats
from summarizer.text.cues import sentence_cues

Label = Literal["aim", "method", "result"]
LABELS: tuple[Label, ...] = ("aim", "method", "result")
SURE = 0.575  # the least probability at which a label is given

Table = dict[str, Floats]  # for each feature, what it adds to each label's log-odds against none

_WORD = re.compile(r"[a-z]+|%|\d")
_PLACES = 6
_OPENING = 4  # words
_LANDMARKS = {"own_work", "we", "purpose", "aim", "method", "result", "finding"}


@cache
def table(file: Path) -> Table:
    rows = (line.split("\t") for line in file.read_text(encoding="utf-8").splitlines())
    return {name: np.array(numbers, float) for name, *numbers in rows}


def features(text: str, around: tuple[str, str] | None) -> set[str]:
    """`around` is what comes before the sentence and after it, if it is in an abstract."""
    words = ["0" if word.isdigit() else word for word in _WORD.findall(text.lower())]
    cues = sentence_cues().of(text)
    found = {"<any>", *(f"<{cue}>" for cue in cues), *words}
    found.update(map(" ".join, pairwise(["^", *words])))
    if around is None:
        return found | {"<alone>"}
    before, after = around
    place = (len(before) + len(text) / 2) / (len(before) + len(text) + len(after))
    found.add(f"<place {int(place * _PLACES)}>")
    for side, other, nearest in ("before", before, -1), ("after", after, 0):
        sentences = other.strip().split(". ")
        found.add(f"<{min(len(sentences), _PLACES)} {side}>")
        opening = _WORD.findall(sentences[nearest].lower())[:_OPENING]
        found.update(f"<{word} just {side}>" for word in opening)
        theirs = sentence_cues().of(other) & _LANDMARKS if other.strip() else {"nothing"}
        found.update(f"<{cue} {side}>" for cue in theirs)
        found.update(f"<{own}, {cue} {side}>" for cue in theirs for own in cues & _LANDMARKS)
    return found


def label(found: set[str], known: Table) -> Label | None:
    odds = np.exp(np.sum([known[name] for name in sorted(found & known.keys())], axis=0))
    return LABELS[int(odds.argmax())] if odds.max() / (1 + odds.sum()) >= SURE else None
