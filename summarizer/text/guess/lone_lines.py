"""Whether a span that has a line to itself is a sentence, a heading or a fragment."""

import re

from summarizer.source import Role
from summarizer.text.en.words import is_title_case
from summarizer.text.lines import BULLET, FIELD, NUMBER, PREDICATE, TITLE, ends_in_stop
from summarizer.text.normalize import is_japanese

_CAPTION = re.compile(r"(?:[図表]|Figure |Fig\. |Table )\s?\d+[\s:：.．]+(?![a-zぁ-ん\d])")
_SUBJECT_OR_POLITE = re.compile(r".[はがも].|[でま](?:す|した)[かねよ]?$|ません$|ください$")
_PRONOUN_OR_AUXILIARY = re.compile(
    r"\b(?:I|[Ww]e|[Tt]hey|[Ss]?[Hh]e|is|are|was|were|ha[sd]|will)\b"
)
_QUESTION_WORDS = ("What ", "Why ", "How ", "Who ", "Where ", "When ")


def role_of_line(text: str, neighbours: tuple[str, str], apart: bool, punctuated: bool) -> Role:
    """Classify a line, given the spans before and after it, which are "" at a text's ends.

    `apart` says that a blank line follows, and `punctuated` that most of the text ends in
    stops: where little does, the lack of one says nothing.
    """
    japanese = any(map(is_japanese, text[-3:] + text[:1]))
    size = len(text) / 3 if japanese else len(text.split(maxsplit=21))  # roughly, in words
    if size > 20:
        return "body"
    if _CAPTION.match(text):
        return "caption"
    if ends_in_stop(text):
        asks = text[-1] in "?？" and apart and size <= 10 and neighbours[1]
        titled = TITLE.match(text) and (text.isupper() or text[0] == "#")
        return "heading" if titled or (asks and not FIELD.match(text)) else "body"
    if TITLE.match(text):
        return "heading"
    if not punctuated or text[-1] in "」』｣":
        return "body"
    if text[-1] in ":：、，," or text.startswith(("http://", "https://", "|")):
        return "notice"
    predicate = PREDICATE.search(text[-3:]) is not None
    clause = size > 12 if not japanese else predicate and size >= 6
    if not clause and size >= 2:
        clause = bool(predicate and _SUBJECT_OR_POLITE.search(text)) or _is_english_clause(text)
    if _is_item(text, neighbours) or text[-1] == ";":
        return "body" if size >= 7 or predicate or clause else "notice"
    if not neighbours[1]:  # a heading would have something under it
        return "body" if predicate or (size >= 4 and text[-1].isalpha()) else "notice"
    if FIELD.match(text) and (size < 4 or any(map(FIELD.match, neighbours))):
        return "body" if clause or (size >= 7 and not japanese) else "notice"
    return "body" if clause and not apart and neighbours[0] else "heading"


def _is_english_clause(text: str) -> bool:
    if text.startswith(_QUESTION_WORDS) or is_title_case(text):
        return False
    return text[0].islower() or _PRONOUN_OR_AUXILIARY.search(text) is not None


def _is_item(text: str, neighbours: tuple[str, str]) -> bool:
    """Numbers and squares mark headings too; in a list, a neighbour has the same mark."""
    mark = _mark(text)
    return mark != "" and (mark[0] not in "0■□◆◇●▼" or mark in map(_mark, neighbours))


def _mark(text: str) -> str:
    match = BULLET.match(text) or NUMBER.match(text)
    return re.sub(r"\d+", "0", match.group()) if match else ""
