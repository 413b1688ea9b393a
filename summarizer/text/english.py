"""English words: a stop list and the Snowball stemmer."""

import re
import threading
from pathlib import Path

import Stemmer

from summarizer.text.words import Word

STOP_WORDS = frozenset(
    (Path(__file__).parent / "english_stop_words.txt").read_text(encoding="utf-8").split()
)

_TOKEN = re.compile(r"\w+(?:['’]\w+|(?<=\d)[.,]\d+)*|\S")
_CAPITALISED = re.compile(r"[A-Z][a-z]*(?![\w.-])")
_stemmer = Stemmer.Stemmer("english", 0)
_lock = threading.Lock()  # a stemmer has state


def tokens(folded: str) -> list[str]:
    return _TOKEN.findall(folded)


def describe(token: str) -> Word:
    if not token[0].isalnum():
        return Word(token, token, "symbol")
    lower = token.lower().replace("’", "'")
    stop_word = lower.partition("'")[0] in STOP_WORDS or lower.endswith("n't")
    acronym = token in ("US", "IT", "WHO")
    if (stop_word and not acronym) or (len(lower) == 1 and lower.isascii() and lower.isalpha()):
        return Word(token, lower, "stop")
    with _lock:
        return Word(token, _stemmer.stemWord(lower), "content")


def opens_sentence(text: str) -> bool:
    """Whether a text starts with a word that has a capital only at the start of a sentence."""
    if text.startswith(("Mr.", "Mrs.", "Ms.", "Dr.")):
        return True
    word = match.group().lower() if (match := _CAPITALISED.match(text)) else ""
    return word in STOP_WORDS and word not in ("may", "will", "al")


def is_title_case(line: str) -> bool:
    """Whether every word but the stop words starts with a capital."""
    return not any(word[0].islower() and word not in STOP_WORDS for word in line.split())
