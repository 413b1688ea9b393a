"""Numbers in English: twenty-five, three hundred, 1.5 million, 30k."""

import re
from decimal import Decimal

_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_TEENS = "fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: n for n, word in enumerate(f"{_UNITS} {_TEENS}".split())}
_WORDS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_SCALES |= {"k": 10**3, "m": 10**6, "bn": 10**9}

_FIGURES = r"(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?"
_SCALE = "(?:hundred|thousand|million|billion|trillion)"
_BELOW_100 = (
    rf"(?:(?:{_TENS.replace(' ', '|')})[- ](?:{'|'.join(_UNITS.split()[1:10])})"
    rf"|{'|'.join(_WORDS)})\b"
)
PATTERN = (
    rf"{_FIGURES}(?:(?i:[- ]{_SCALE})|[kKM]|bn)(?![A-Za-z])"
    rf"|\b(?i:(?:{_BELOW_100}|a(?= {_SCALE}\b))"
    rf"(?:[- ]{_SCALE}\b(?: (?:and )?{_BELOW_100})?){{0,8}})"
)
ROUGHLY_BEFORE = (
    r"(?i:about|around|roughly|approximately|nearly|almost|some|over|more than|close to|~) ?\W?"
)
ROUGHLY_AFTER = r"\W? or (?:so|more)"

_PART = re.compile(r"[\d.]+|[a-z]+")


def value(written: str) -> Decimal:
    """
    >>> [int(value(n)) for n in ("Twenty-five", "three hundred and two", "1.5 million", "30k")]
    [25, 302, 1500000, 30000]
    """
    total = group = Decimal(0)
    for part in _PART.findall(written.lower().replace(",", "")):
        if part in _SCALES:
            total, group = total + (group or 1) * _SCALES[part], Decimal(0)
        elif part == "hundred":
            group = (group or Decimal(1)) * 100
        else:
            group += _WORDS.get(part, 0) if part.isalpha() else Decimal(part)
    return total + group


def counts(text: str, start: int, end: int) -> bool:
    """Whether a numeral surely states a quantity. "One" is as often a pronoun."""
    return text[start:end].lower() != "one"
