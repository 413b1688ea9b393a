"""The role of a span that has a line to itself: body, item, heading or a mere label."""

import re
from collections.abc import Callable
from typing import NamedTuple

from summarizer.source import Role
from summarizer.text.en.words import is_title_case
from summarizer.text.guess.roles import is_main_heading
from summarizer.text.lines import BULLET, FIELD, NUMBER, PREDICATE, TITLE, ends_in_stop
from summarizer.text.normalize import is_japanese

_SUBJECT_OR_POLITE = re.compile(r".[はがも].|[でま](?:す|した)[かねよ]?$|ません$|ください$")
_PRONOUN_OR_AUXILIARY = re.compile(
    r"\b(?:I|[Ww]e|[Tt]hey|[Ss]?[Hh]e|is|are|was|were|ha[sd]|will)\b"
)
_QUESTION_WORDS = ("What ", "Why ", "How ", "Who ", "Where ", "When ")
_HEADING_MARKS = "0■□◆◇●▼"
_LONGEST = 20  # words


class Line(NamedTuple):
    """`before` and `after` are the blocks around it, which are "" at a text's ends.

    `opens` says that a blank line comes before it, and `apart` that one follows. `punctuated`
    says that most of the text ends in stops: where little does, the lack of one says nothing.
    """

    text: str
    before: str
    after: str
    opens: bool
    apart: bool
    punctuated: bool

    @property
    def japanese(self) -> bool:
        return any(map(is_japanese, self.text[-3:] + self.text[:1]))

    @property
    def size(self) -> float:
        """Roughly, in words."""
        return len(self.text) / 3 if self.japanese else len(self.text.split(maxsplit=_LONGEST + 1))

    @property
    def has_predicate(self) -> bool:
        return PREDICATE.search(self.text[-3:]) is not None

    @property
    def is_clause(self) -> bool:
        if (self.has_predicate and self.size >= 6) if self.japanese else self.size > 12:
            return True
        if self.size < 2:
            return False
        return bool(
            self.has_predicate and _SUBJECT_OR_POLITE.search(self.text)
        ) or _is_english_clause(self.text)


def _long(line: Line) -> Role | None:
    return "body" if line.size > _LONGEST else None


def _with_stop(line: Line) -> Role | None:
    """A sentence, unless it is a marked title or a short question above its answer."""
    text = line.text
    if not ends_in_stop(text):
        return None
    asks = text[-1] in "?？" and line.apart and line.size <= 10 and line.after
    titled = TITLE.match(text) and text.isupper()
    return "heading" if titled or (asks and not FIELD.match(text)) else "body"


def _marked_title(line: Line) -> Role | None:
    return "heading" if TITLE.match(line.text) else None


def _usual_heading(line: Line) -> Role | None:
    """Such as 概要 or 次回; or the first line of minutes, above their date and place."""
    named = line.size <= 3 and not BULLET.match(line.text) and is_main_heading(line.text)
    in_list = mark(line.text) and mark(line.text) == mark(line.after)
    title = not line.before and FIELD.match(line.after) and not FIELD.match(line.text)
    return "heading" if line.after and not in_list and (named or title) else None


def _numbered_above_list(line: Line) -> Role | None:
    """Notes and minutes have no stops to go by, but they number their topics."""
    numbered = mark(line.text)[:1] in tuple(_HEADING_MARKS) and mark(line.before) != mark(line.text)
    above_list = BULLET.match(line.after) and mark(line.after) != mark(line.text)
    return "heading" if numbered and above_list and line.size <= 10 else None


def _in_list(line: Line) -> Role | None:
    """Numbers and squares mark headings too; in a list, a neighbour has the same mark."""
    own = mark(line.text)
    neighbours = [line.after] if line.opens and not line.apart else [line.before, line.after]
    listed = own and (own[0] not in _HEADING_MARKS or own in map(mark, neighbours))
    return "item" if listed and line.text[-1] not in ":：" else None


def _without_need_of_stop(line: Line) -> Role | None:
    """Speech in 「」, a clause in a series, or any line of a text that has no stops."""
    return "body" if not line.punctuated or line.text[-1] in "」』｣;" else None


def _lead_in_or_link(line: Line) -> Role | None:
    label = line.text[-1] in ":：、，," or line.text.startswith(("http://", "https://"))
    return "notice" if label else None


def _last(line: Line) -> Role | None:
    """A heading would have something under it. This is a last sentence, or a signature."""
    if line.after:
        return None
    return (
        "body" if line.has_predicate or (line.size >= 4 and line.text[-1].isalpha()) else "notice"
    )


def _field(line: Line) -> Role | None:
    """Such as "Subject: Budget"."""
    among_fields = FIELD.match(line.before) or FIELD.match(line.after)
    if not (FIELD.match(line.text) and (line.size < 4 or among_fields)):
        return None
    return "body" if line.is_clause or (line.size >= 7 and not line.japanese) else "notice"


_RULES: tuple[Callable[[Line], Role | None], ...] = (
    _long,
    _with_stop,
    _marked_title,
    _usual_heading,
    _numbered_above_list,
    _in_list,
    _without_need_of_stop,
    _lead_in_or_link,
    _last,
    _field,
)


def role_of_line(line: Line) -> Role:
    """The first rule that speaks decides. What is left is a heading, or a clause amid others."""
    for rule in _RULES:
        if role := rule(line):
            return role
    return "body" if line.is_clause and line.before and not line.apart else "heading"


def _is_english_clause(text: str) -> bool:
    if text.startswith(_QUESTION_WORDS) or is_title_case(text):
        return False
    return text[0].islower() or _PRONOUN_OR_AUXILIARY.search(text) is not None


def mark(text: str) -> str:
    """The bullet or number that a line starts with, the same for all of one list."""
    match = BULLET.match(text) or NUMBER.match(text)
    return re.sub(r"\d+|[①-⑳]", "0", match.group()) if match else ""
