"""Names in Latin letters, told by their capitals."""

import re
from pathlib import Path

from summarizer.text.en.words import STOP_WORDS

_EVERYDAY = (Path(__file__).parent / "common_words.txt").read_text(encoding="utf-8").split()
_COMMON = {*STOP_WORDS, *_EVERYDAY, "mr", "mrs", "ms", "dr", "prof"}
_WORD = re.compile(r"[A-Za-zÀ-ɏＡ-Ｚａ-ｚ]{2,}")
_ORDINARY_ENDING = re.compile(r"(?:ly|ing|ed|ion|ment|al|ive|ous|ity|ness|nce|[^aeiou]s|es)$")
# Any first word has a capital. It is taken for a name before 's, a surname or a verb.
_AFTER_A_NAME = re.compile(
    rf"['’]s\b| [A-Z][a-z]| (?:et al|said|says|will|[a-z]{{3,}}ed|{'|'.join(_EVERYDAY)})\b"
)


def names(sentence: str) -> list[tuple[int, int]]:
    """
    >>> names("Tanaka said that results from NASA reached Oslo.")
    [(0, 6), (30, 34), (43, 47)]
    """
    return [
        word.span()
        for word in _WORD.finditer(sentence)
        if not word.group().islower() and _is_name(sentence, word)
    ]


def _is_name(sentence: str, word: re.Match[str]) -> bool:
    if not word.group().istitle():  # NASA, iPhone
        return True
    if word.group().lower() in _COMMON:
        return False
    before = sentence[: word.start()].rstrip(" \"'“‘(")
    if any(map(str.isalpha, before)) and not before.endswith(":"):
        return True
    ordinary = _ORDINARY_ENDING.search(word.group())
    return not ordinary and bool(_AFTER_A_NAME.match(sentence, word.end()))
