"""A document's blocks and places, as the reading view sets them."""

import re

from summarizer.explain.where import where
from summarizer.text.document import Document
from summarizer.text.normalize import is_japanese, unwrap
from summarizer.text.sentences import Sentence
from summarizer.ui.reader.data import ReaderBlock

_NUMBER = r"[(（]?(?:\d+(?:\.\d+)*|\w{1,3})[.．)）]\s?\D|[①-⑳]|\w[\t　]"
_OWN_MARKER = re.compile(rf"{_NUMBER}|[・•●○■□◆◇▶※*–-]")


def shown(document: Document, sentence: Sentence) -> str:
    """A sentence on one line. Code keeps its lines, and a row its empty cells at either end."""
    whole = document.sources[sentence.document].text[sentence.block.start : sentence.block.end]
    if sentence.role == "code" and whole.strip() == sentence.text:
        return whole.rstrip()
    if sentence.role == "table" and whole.strip() == sentence.text:
        return "\t".join(map(unwrap, whole.split("\t")))
    return unwrap(sentence.text)


def gaps(document: Document) -> list[str]:
    """The space before each sentence. A line break only wraps, which in Japanese takes none."""
    found = [""]
    for before, sentence in zip(document.sentences, document.sentences[1:], strict=False):
        gap = _between(document, before, sentence) if before.block is sentence.block else ""
        found.append(("" if is_japanese(before.text[-1]) else " ") if "\n" in gap else gap)
    return found


def places(document: Document, language: str) -> list[str]:
    """Where each sentence is from. Neighbours mostly share a place, which is worded once."""
    found: list[str] = []
    last = None
    for s in document.sentences:
        place = s.document, s.page, s.row, s.time, s.speaker, s.section, s.ocr
        found.append(found[-1] if place == last else where(document, s, language))
        last = place
    return found


def blocks(document: Document, language: str) -> list[ReaderBlock]:
    """The source's blocks. Speech is set a sentence at a time, so that each has its time."""
    found: list[ReaderBlock] = []
    page = None
    for before, sentence in zip([None, *document.sentences], document.sentences, strict=False):
        if before and before.block is sentence.block and before.time == sentence.time:
            continue
        block = ReaderBlock(start=sentence.index, role=sentence.block.role)
        if sentence.block.level:
            block["level"] = sentence.block.level
        if before and _between(document, before, sentence).count("\n") > 1:
            block["apart"] = True
        if sentence.role == "item" and _OWN_MARKER.match(sentence.text):
            block["numbered"] = True
        if sentence.speaker or sentence.row or sentence.time is not None:
            block["note"] = _within_its_file(document, sentence, language)
        elif sentence.page and page != (sentence.document, sentence.page):
            page = sentence.document, sentence.page
            block["divider"] = _within_its_file(document, sentence, language)
        found.append(block)
    return found


def _within_its_file(document: Document, sentence: Sentence, language: str) -> str:
    place = where(document, sentence, language, section=False)
    return place.removeprefix(f"{document.sources[sentence.document].name} · ")


def _between(document: Document, before: Sentence, sentence: Sentence) -> str:
    if before.document != sentence.document:
        return ""
    return document.sources[sentence.document].text[before.end : sentence.start]
