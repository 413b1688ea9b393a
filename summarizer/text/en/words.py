"""English words: a stop list and the Snowball stemmer."""

import re
import string
import threading
from collections.abc import Iterable
from pathlib import Path

import Stemmer

from summarizer.text.normalize import unwrap
from summarizer.text.words import Word, Words, collect_spaced

STOP_WORDS = frozenset(
    (Path(__file__).parent / "stop_words.txt").read_text(encoding="utf-8").split()
)

_TOKEN = re.compile(r"\w+(?:['’]\w+|(?<=\d)[.,]\d+)*|\S")
_CAPITALISED = re.compile(r"[A-Z][a-z]*(?![\w.-])")
_ACRONYMS = ("US", "IT", "WHO")
_LETTERS = frozenset(string.ascii_lowercase)
_stemmer = Stemmer.Stemmer("english", 0)
_lock = threading.Lock()  # a stemmer has state


def words(folded: Iterable[str]) -> Words:
    return collect_spaced(folded, _tokens, describe)


def _tokens(chunk: str) -> list[str]:
    return [chunk] if chunk.isascii() and chunk.isalpha() else _TOKEN.findall(chunk)


def describe(token: str) -> Word:
    if not token[0].isalnum():
        return Word(token, token, "symbol")
    lower = bare = token.lower()
    if not lower.isalpha():
        lower = lower.replace("’", "'")
        bare = "not" if lower.endswith("n't") else lower.partition("'")[0]
    if (bare in STOP_WORDS and token not in _ACRONYMS) or lower in _LETTERS:
        return Word(token, lower, "stop")
    with _lock:
        return Word(token, _stemmer.stemWord(lower), "content")


def count_words(text: str) -> int:
    return len(unwrap(text).split())


def opens_sentence(text: str) -> bool:
    """Whether a text starts with a word that has a capital only at the start of a sentence."""
    if text.startswith(("Mr.", "Mrs.", "Ms.", "Dr.")):
        return True
    word = match.group().lower() if (match := _CAPITALISED.match(text)) else ""
    return word in STOP_WORDS and word not in ("may", "will", "al")


def is_title_case(line: str) -> bool:
    """Whether every word but the stop words starts with a capital."""
    return not any(word[0].islower() and word not in STOP_WORDS for word in line.split())
