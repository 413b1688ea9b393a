"""What the highlighted exports share: the sources cut into paragraphs, and those into runs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from summarizer.messages import Message
from summarizer.summary import Summary
from summarizer.text.sentences import Sentence

_SURROGATE = re.compile("[\ud800-\udfff]")
_LINE_BREAK = re.compile("\r\n|[\r\v\f\x1c-\x1e\x85\u2028\u2029]")
_NOT_IN_XML = re.compile("[\x00-\x08\x0e-\x1f\x7f\ufffe\uffff]")


@dataclass(frozen=True)
class Run:
    """A sentence, or the white space between two."""

    text: str
    sentence: Sentence | None = None
    picked: bool = False


@dataclass
class Paragraph:
    """`spaced` says that a blank line, not just a line break, comes before it."""

    spaced: bool
    runs: list[Run] = field(default_factory=list)

    @property
    def is_heading(self) -> bool:
        return all(run.sentence.kind == "heading" for run in self.runs if run.sentence)


def encode(text: str) -> bytes:
    """UTF-8, with U+FFFD for each lone surrogate."""
    return _SURROGATE.sub("\ufffd", text).encode()


def printable(text: str) -> str:
    """One kind of line break, and none of the characters that XML and HTML forbid."""
    return _SURROGATE.sub("\ufffd", _NOT_IN_XML.sub("", _LINE_BREAK.sub("\n", text)))


def label(summary: Summary, key: str, **details: object) -> str:
    """A heading from messages/export.toml, in the language of the text."""
    return Message(f"export_{key}", **details).text(summary.document.language)


def sections(summary: Summary) -> Iterator[tuple[str, list[Paragraph]]]:
    """Each source's title and paragraphs."""
    document = summary.document
    picked = {sentence.index for sentence in summary.sentences}
    for number, sentences in groupby(document.sentences, lambda sentence: sentence.document):
        source, end = document.sources[number].text, 0
        paragraphs: list[Paragraph] = []
        for sentence in sentences:
            *breaks, gap = printable(source[end : sentence.start]).split("\n")
            if breaks or not paragraphs:
                paragraphs.append(Paragraph(spaced=len(breaks) != 1 or not paragraphs))
            if gap:
                paragraphs[-1].runs.append(Run(gap))
            run = Run(printable(sentence.text), sentence, sentence.index in picked)
            paragraphs[-1].runs.append(run)
            end = sentence.end
        key = "source" if len(document.sources) == 1 else "document"
        yield label(summary, key, number=number + 1), paragraphs
