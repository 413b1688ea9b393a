"""Joining a paragraph's lines, and telling "summa-/rize" from "well-/known"."""

import re
from itertools import pairwise

from summarizer.text.normalize import is_japanese

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_HEAD = re.compile(r"(?<![^\W\d_])([^\W\d_]+)[-‐]$")
_TAIL = re.compile(r"[^\W\d_]+")
# Endings that are no words, so that the hyphen before them can only be the typesetter's.
_ENDING = re.compile(r"\w{0,4}(?:tions?|sions?|ments?|tive|ity|ties|ous)|ing|ed|ers?|ly|ness|ture")
# Words that mostly begin, or end, a compound.
_FIRST = {
    *("well", "self", "non", "long", "short", "high", "low", "full", "half", "cross", "real"),
    *("two", "three", "four", "five", "first", "second", "third", "large", "small", "open"),
    *("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"),
}
_SECOND = {"based", "known", "term", "level", "scale", "related", "driven", "free", "old", "up"}


class Joiner:
    """The document is its own dictionary: a word is spelt as it is elsewhere in it."""

    def __init__(self, lines: list[str]) -> None:
        self.words: set[str] = set()
        broken = []
        for before, line in pairwise(["", *lines]):
            words = _WORD.findall(line.lower())
            halves = _halves(before, line)
            broken += [halves] if halves else []
            self.words.update(words[bool(halves) : -1 if line[-1] in "-‐" else None])
        self.hyphenates = any(
            head + tail in self.words or _ENDING.fullmatch(tail) for head, tail in broken
        )
        # Browsers break words with U+2010, which people do not type.
        self.types_u2010 = any("‐" in line[:-1] for line in lines)

    def join(self, lines: list[str]) -> str:
        parts = []
        for line, following in pairwise(lines):
            if line[-1] == "\xad" or self._is_break(line, following):
                parts.append(line[:-1])
            else:
                dash = line[-1] in "-‐–—/" and line[-2:-1] != " "
                tight = dash or _is_wide(line[-1], following[0]) or following[0] == "—"
                parts.append(line if tight else line + " ")
        return "".join([*parts, lines[-1]])

    def _is_break(self, line: str, following: str) -> bool:
        if not (halves := _halves(line, following)):
            return False
        head, tail = halves
        if head + tail in self.words or (line[-1] == "‐" and not self.types_u2010):
            return f"{head}-{tail}" not in self.words
        if f"{head}-{tail}" in self.words or following[0].isupper() != line[-2].isupper():
            return False
        in_compound = line[: -len(head) - 1].endswith("-") or following[len(tail) :][:1] == "-"
        if in_compound or head in _FIRST or tail in _SECOND or len(head) == 1:
            return False
        known = [len(half) > 2 and half in self.words for half in halves]
        return not all(known) if self.hyphenates else not any(known)


def _is_wide(end: str, start: str) -> bool:
    return is_japanese(end) or is_japanese(start) or (end in "―…" and start in "―…")


def _halves(line: str, following: str) -> tuple[str, str] | None:
    """The letters before and after a hyphen that ends a line."""
    if not line.endswith(("-", "‐")):
        return None
    head, tail = _HEAD.search(line[-50:]), _TAIL.match(following)
    if not head or not tail or is_japanese(line[-2]) or is_japanese(following[0]):
        return None
    return head[1].lower(), tail[0].lower()
