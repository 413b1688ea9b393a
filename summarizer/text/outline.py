"""A document's sections, from its headings."""

from collections.abc import Sequence
from typing import NamedTuple

from summarizer.text.normalize import unwrap
from summarizer.text.sentences import Sentence


class Section(NamedTuple):
    """The sentences from the heading, which is number `start`, up to but not including `end`."""

    title: str
    level: int
    start: int
    end: int


def outline(sentences: Sequence[Sentence]) -> list[Section]:
    """Every section, in order. One ends with its file, or at a heading that is not deeper."""
    sections: list[Section] = []
    unclosed: list[int] = []
    for sentence in sentences:
        level = sentence.block.level if sentence.role == "heading" else None
        while unclosed:
            last = sections[unclosed[-1]]
            same_file = sentences[last.start].document == sentence.document
            if same_file and (level is None or level > last.level):
                break
            sections[unclosed.pop()] = last._replace(end=sentence.index)
        if level is not None:
            unclosed.append(len(sections))
            sections.append(Section(unwrap(sentence.text), level, sentence.index, len(sentences)))
    return sections
