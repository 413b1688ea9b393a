"""Sentences with exact offsets, and whether each is a sentence, a heading or a fragment."""

import re
from dataclasses import dataclass
from typing import Literal

from summarizer.errors import SummarizerError
from summarizer.limits import MAX_SENTENCES
from summarizer.text.lines import BULLET, NUMBER, TITLE, blocks, ends_in_stop
from summarizer.text.normalize import is_japanese
from summarizer.text.stops import sentence_ends

Kind = Literal["sentence", "heading", "fragment"]

_LETTER = re.compile(r"[^\W\d_]")
_CAPTION = re.compile(r"(?:[図表]|Figure |Fig\. |Table )\s?\d+[\s:：.．]+(?![a-zぁ-ん\d])")
_PREDICATE = re.compile(r"(?:[うくぐすつぬぶむるただい]|ません)$")
_BLANK_LINE = re.compile(r"[^\S\r\n]*(?:\r\n|\r(?!\n)|\n)[^\S\r\n]*[\r\n]")


@dataclass(frozen=True, slots=True)
class Sentence:
    """A span of one source text: `source[start:end] == text`.

    `index` counts through all the documents. Only the kind "sentence" is picked unpinned.
    """

    index: int
    document: int
    start: int
    end: int
    text: str
    kind: Kind = "sentence"


def split(sources: tuple[str, ...]) -> list[Sentence]:
    """Split every source. All text but the white space between sentences is in some span."""
    sentences: list[Sentence] = []
    for document, source in enumerate(sources):
        spans = _spans(source)
        # Where few lines end in a stop, the lack of one says nothing.
        unstopped = sum(len(text) for _, text, _ in spans if not ends_in_stop(text))
        punctuated = unstopped < 0.75 * sum(len(text) for _, text, _ in spans)
        for start, text, whole_line in spans:
            end = start + len(text)
            kind: Kind = "sentence"
            if not _LETTER.search(text):
                kind = "fragment"
            elif whole_line and text[-1] not in "。．":
                kind = _kind_of_line(text, punctuated, _BLANK_LINE.match(source, end) is not None)
            sentences.append(Sentence(len(sentences), document, start, end, text, kind))
    return sentences


def _spans(source: str) -> list[tuple[int, str, bool]]:
    """Each sentence's start and text, and whether it fills its block."""
    spans = []
    for start, block_end in blocks(source):
        ends = sentence_ends(source, start, block_end)
        for end in ends:
            if text := source[start:end].lstrip():
                spans.append((end - len(text), text, len(ends) == 1))
            start = end
        if len(spans) > MAX_SENTENCES:
            raise SummarizerError("too_many_sentences", limit=MAX_SENTENCES)
    return spans


def _kind_of_line(text: str, punctuated: bool, blank_line_follows: bool) -> Kind:
    """Classify a span that has its line to itself."""
    japanese = any(map(is_japanese, text[-3:]))
    size = len(text) / 3 if japanese else len(text.split())  # roughly, in words
    if size > 20:
        return "sentence"
    if _CAPTION.match(text):
        return "fragment"
    if ends_in_stop(text):
        question = text[-1] in "?？" and blank_line_follows and size <= 10
        return "heading" if question or (text.isupper() and TITLE.match(text)) else "sentence"
    if TITLE.match(text):
        return "heading"
    if not punctuated or text[-1] in "」』｣":
        return "sentence"
    if text[-1] in ":：、，," or text.startswith(("http://", "https://")):
        return "fragment"
    if BULLET.match(text) or text[-1] == ";":
        return "sentence" if size >= 7 or _PREDICATE.search(text) else "fragment"
    clause = _PREDICATE.search(text) and size >= 6 if japanese else size > 12
    return "sentence" if clause and (NUMBER.match(text) or not blank_line_follows) else "heading"
