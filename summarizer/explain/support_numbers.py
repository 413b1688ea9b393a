"""Whether a source has a draft's number, and has it about the same thing.

A long text has nearly every small number somewhere, so having it is not enough.
"""

import re
from collections import defaultdict
from decimal import Decimal
from typing import NamedTuple

import numpy as np

from summarizer.arrays import Floats, Ints
from summarizer.text.document import Document
from summarizer.text.normalize import fold
from summarizer.text.numerals import Numeral, numerals

# How well a source sentence must match, the best being 1, for its number to be the draft's.
_MATCH_WITH_THE_SAME_UNIT = 0.1
_MATCH_BY_DIGITS = {1: 0.7, 2: 0.3}  # three significant digits or more are no coincidence
_LIST_NUMBER = re.compile(r"^\W*\d{1,2}[.．](?!\d)|(?:^|[(（\[\s])\d{1,2}[)）\]]")
_UNIT = re.compile(r"[ -]?(%|[a-z]{1,4}|[^\W\d])")
_PERCENT = re.compile(r"^ ?(?:per ?cent|パーセント)")


class _Mention(NamedTuple):
    sentence: int
    unit: str


class SourceNumbers:
    def __init__(self, document: Document) -> None:
        self._mentions: dict[Decimal, list[_Mention]] = defaultdict(list)
        self._units: list[set[str]] = []  # of each sentence's numbers
        for sentence in document.sentences:
            text = fold(sentence.text)
            found = [(number.value, _unit(text, number)) for number in numerals(text)]
            self._units.append({unit for _, unit in found if unit})
            for value, unit in found:
                self._mentions[value].append(_Mention(sentence.index, unit))

    def holders(self, number: Numeral) -> Ints:
        """The sentences that have a number."""
        return np.unique(np.array([each.sentence for each in self._of(number)], np.int64))

    def is_stray(self, text: str, number: Numeral, matches: Floats) -> bool:
        """Whether the source has a number of `text` only about other things.

        `matches` says how much of the wording of `text` each source sentence has.
        """
        unit, mentions = _unit(text, number), self._of(number)
        best = int(matches.argmax())

        def close(mention: _Mention, least: float) -> bool:
            return bool(matches[mention.sentence] >= least * matches[best])

        if unit and any(m.unit == unit and close(m, _MATCH_WITH_THE_SAME_UNIT) for m in mentions):
            return False
        if unit in self._units[best]:  # the best match counts the same thing, and differently
            return True
        if text[number.start : number.end].isalpha():  # "two reasons": the writer's own count
            return False
        least = _MATCH_BY_DIGITS.get(len(number.value.normalize().as_tuple().digits), 0)
        return not any(close(mention, least) for mention in mentions)

    def _of(self, number: Numeral) -> list[_Mention]:
        values = filter(number.agrees_with, self._mentions) if number.rough else [number.value]
        return [mention for value in values for mention in self._mentions.get(value, [])]


def stated_numbers(text: str) -> list[Numeral]:
    """A sentence's numbers, without those that only number a list, as (1) and 2. do."""
    labels = {place for label in _LIST_NUMBER.finditer(text) for place in range(*label.span())}
    return [number for number in numerals(text) if number.counts and number.start not in labels]


def _unit(text: str, number: Numeral) -> str:
    """The start of what follows a number: 人, % or the "lang" of "languages"."""
    after = fold(text[number.end : number.end + 10]).casefold()
    unit = _UNIT.match(_PERCENT.sub("%", after))
    return unit.group(1) if unit else ""
