"""Sentences with exact offsets."""

import re
from dataclasses import dataclass, replace

from summarizer.errors import SummarizerError
from summarizer.limits import MAX_SENTENCES
from summarizer.text.kinds import Kind, kind_of_line
from summarizer.text.lines import blocks, ends_in_stop
from summarizer.text.stops import sentence_ends

_LETTER = re.compile(r"[^\W\d_]")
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
        sentences += _split_source(source, document, len(sentences))
    return sentences


def _split_source(source: str, document: int, first_index: int) -> list[Sentence]:
    sentences: list[Sentence] = []
    lone_lines = []  # the places of the spans that fill a block, and so may be headings
    index = first_index
    for start, block_end in blocks(source):
        ends = sentence_ends(source, start, block_end)
        if index + len(ends) > MAX_SENTENCES:
            raise SummarizerError("too_many_sentences", limit=MAX_SENTENCES)
        for end in ends:
            text = source[start:end].lstrip()
            kind: Kind = "sentence" if _LETTER.search(text) else "fragment"
            sentences.append(Sentence(index, document, end - len(text), end, text, kind))
            start, index = end, index + 1
        if len(ends) == 1 and kind == "sentence" and text[-1] not in "。．":
            lone_lines.append(len(sentences) - 1)
    _classify(source, sentences, lone_lines)
    return sentences


def _classify(source: str, sentences: list[Sentence], lone_lines: list[int]) -> None:
    texts = ["", *(sentence.text for sentence in sentences), ""]
    unstopped = sum(len(texts[i + 1]) for i in lone_lines if not ends_in_stop(texts[i + 1]))
    punctuated = unstopped < 0.75 * sum(map(len, texts))
    for i in lone_lines:
        apart = _BLANK_LINE.match(source, sentences[i].end) is not None
        kind = kind_of_line(texts[i + 1], (texts[i], texts[i + 2]), apart, punctuated)
        if kind != "sentence":
            sentences[i] = replace(sentences[i], kind=kind)
