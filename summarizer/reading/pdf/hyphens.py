"""Joining a paragraph's lines, and telling "summa-/rize" from "well-/known"."""

import re
from functools import cached_property
from itertools import pairwise, starmap

from summarizer.text.normalize import is_japanese

_BROKEN = re.compile(r"\n(?<=[-‐]\n)\S+")
_PUNCTUATION = ".,;:!?()[]\"'“”‘’"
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
        self._lines = lines

    @cached_property
    def words(self) -> set[str]:
        """Of a broken word, the first half keeps its hyphen and the second is left out."""
        whole = _BROKEN.sub(" ", "\n".join(self._lines).lower())
        return {word.strip(_PUNCTUATION) for word in set(whole.split())}

    @cached_property
    def hyphenates(self) -> bool:
        broken = filter(None, starmap(_halves, pairwise(self._lines)))
        return any(head + tail in self.words or _ENDING.fullmatch(tail) for head, tail in broken)

    @cached_property
    def types_u2010(self) -> bool:
        """Browsers break words with U+2010, which people do not type."""
        return any("‐" in line[:-1] for line in self._lines)

    def ending(self, line: str, following: str) -> str:
        """A line as it stands before the next: less a hyphen, with a space, or as it is."""
        end = line[-1]
        if end == "\xad" or (end in "-‐" and self._is_break(line, following)):
            return line[:-1]
        dash = end in "-‐–—/" and line[-2:-1] != " "
        tight = dash or following[0] == "—" or _is_wide(end, following[0])
        return line if tight or _cuts_a_number(line, following) else line + " "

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


def _cuts_a_number(line: str, following: str) -> bool:
    """Japanese wraps anywhere, even between two digits."""
    if not (line[-1].isdigit() and following[0].isdigit()) or line.isascii():
        return False
    return is_japanese(line.rstrip("0123456789.,")[-1:])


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
