"""Cue phrases (Edmundson 1969): which classes of them a sentence, heading or question holds.

Each language lists its own in cues.toml, as regular expressions with one alternative a line.
They see the folded text, without regard to case. `^` also skips a bullet or a number, and `$`
a final stop. The lists of all languages apply to every text, since documents mix them.

RE2 looks for all the classes of a table in a single pass.
"""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from itertools import chain

import numpy as np
import re2

from summarizer.arrays import Mask
from summarizer.text.language import LANGUAGES
from summarizer.text.normalize import fold

_START = r"^(?:[-*+–—・•◦‣▪●○〇■□◆◇▼▶➢☆※ ]|\(?(?:\d{1,2}|[a-z]|[ivx]+)\)|\d{1,2}(?:\.\d+)*[. ])*"
_NUMBERED_START = r"^(?:[^\pL]|第.{1,3}[章節部]|[ivx]+[. ]|[a-z][.)])*"
_END = r"[ 。.!?:」)】]*$"
_CARET = re.compile(r"(?<!\[)\^")


class Cues:
    """One table of the cues.toml files. `script_ja` and the like say what a text is written in."""

    def __init__(self, table: str, start: str) -> None:
        classes: dict[str, list[str]] = {}
        for code, rules in LANGUAGES.items():
            listed = _read(code)
            for name, lines in {f"script_{code}": listed["script"], **listed[table]}.items():
                pattern = "|".join(lines.strip().splitlines())
                pattern = _CARET.sub(lambda _: start, pattern).replace("$", _END)
                whole_words = rf"(?:^|\b)(?:{pattern})(?:\b|$)"
                classes.setdefault(name, []).append(whole_words if rules.spaced else pattern)
        options = re2.Options()
        options.case_sensitive, options.never_capture, options.max_mem = False, True, 32 << 20
        self.names = list(classes)
        self._set = re2.Set.SearchSet(options)
        for patterns in classes.values():
            self._set.Add("|".join(patterns))
        self._set.Compile()

    def of(self, text: str) -> set[str]:
        """The classes that one text holds."""
        return {self.names[number] for number in self._set.Match(fold(text)) or ()}

    def table(self, folded: Iterable[str]) -> dict[str, Mask]:
        """For each class, which of these folded texts hold it."""
        found = [numbers or () for numbers in map(self._set.Match, map(str.encode, folded))]
        holds = np.zeros((len(self.names), len(found)), bool)
        owners = np.repeat(np.arange(len(found)), list(map(len, found)))
        holds[np.fromiter(chain.from_iterable(found), int, len(owners)), owners] = True
        return dict(zip(self.names, holds, strict=True))


@cache
def _read(code: str) -> dict:  # type: ignore[type-arg]
    return tomllib.loads(LANGUAGES[code].cues.read_text(encoding="utf-8"))


@cache
def sentence_cues() -> Cues:
    return Cues("sentence", _START)


@cache
def heading_cues() -> Cues:
    return Cues("heading", _NUMBERED_START)


@cache
def question_cues() -> Cues:
    return Cues("question", "^")


def section_kinds(section: tuple[str, ...]) -> set[str]:
    """What the headings above a sentence say of it: "abstract", "related", "decision", ..."""
    return set().union(*map(heading_cues().of, section))
