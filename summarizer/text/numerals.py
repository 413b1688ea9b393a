"""The numbers in a text, by value: ３万, 3万, 三万, 30,000 and thirty thousand are one number.

Every language's numerals are looked for in every text, since documents mix them.
"""

import re
from decimal import Decimal
from typing import NamedTuple

from summarizer.text.en import numerals as english
from summarizer.text.ja import numerals as japanese

_LANGUAGES = (japanese, english)
_FIGURES = r"\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|(?<![\w.)\]])\.\d+"
_NUMERAL = re.compile("|".join(f"({language.PATTERN})" for language in _LANGUAGES) + f"|{_FIGURES}")
_ROUGHLY_BEFORE = re.compile(f"(?:{'|'.join(each.ROUGHLY_BEFORE for each in _LANGUAGES)}) ?$")
_ROUGHLY_AFTER = re.compile("|".join(each.ROUGHLY_AFTER for each in _LANGUAGES))
# Full-width forms become ASCII one for one, so that offsets stay true.
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_LONGEST = 60


class Numeral(NamedTuple):
    """`counts` is false where it may be part of a word. `rough` is for "about 30" and 約30."""

    start: int
    end: int
    value: Decimal
    counts: bool
    rough: bool

    def agrees_with(self, exact: Decimal) -> bool:
        """Whether this is that number or, if it is rough, that number rounded up or down."""
        if not self.rough or not self.value:
            return self.value == exact
        last_digit = Decimal(10) ** int(self.value.normalize().as_tuple().exponent)
        return abs(self.value - exact) < min(last_digit, self.value / 5)


def numerals(text: str) -> list[Numeral]:
    """
    >>> [int(n.value) for n in numerals("３万人、30,000 people, thirty thousand")]
    [30000, 30000, 30000]
    """
    text = text.translate(_NARROW)
    found = []
    for match in _NUMERAL.finditer(text):
        start, end = match.span()
        if end - start > _LONGEST:
            continue
        if match.lastindex:
            language = _LANGUAGES[match.lastindex - 1]
            value, counts = language.value(match.group()), language.counts(text, start, end)
        else:
            value, counts = Decimal(match.group().replace(",", "")), True
        before = _ROUGHLY_BEFORE.search(text, max(0, start - 16), start)
        rough = bool(before or _ROUGHLY_AFTER.match(text, end))
        found.append(Numeral(start, end, value, counts, rough))
    return found
