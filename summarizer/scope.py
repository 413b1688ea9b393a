"""The part of a document to pick from: a range of pages, less the sections that are left out."""

import math
import re
from collections.abc import Iterable
from numbers import Integral
from typing import Any

import numpy as np

from summarizer.arrays import Mask
from summarizer.errors import SummarizerError
from summarizer.text.document import Document
from summarizer.text.normalize import fold
from summarizer.text.outline import Section

_RANGE = re.compile(r"(\d{1,9})(?:(-)(\d{0,9}))?")
_DASHES = str.maketrans("~〜–—−ー、", "------,", " ")
_NUMBERED = re.compile(r"((?:第|chapter )?[\d.]+[章節]?)?\W*(.*?)\W*")
_MOST_NAMED = 12


def page_ranges(given: Any) -> str | None:
    """Pages as a printer's dialog takes them. Numbers and ranges of them are taken too.

    >>> page_ranges(range(2, 5)), page_ranges("１〜３、7-")
    ('2-4', '1-3,7-')
    """
    if isinstance(given, range) and given.step == 1:
        text = f"{given.start}-{given.stop - 1}"
    elif isinstance(given, Iterable) and not isinstance(given, str):
        text = ",".join(map(str, given))
    else:
        text = fold(str(given)).translate(_DASHES)
    if text and not all(1 <= first <= last for first, last in _ranges(text)):
        raise SummarizerError("bad_pages", value=text)
    return text or None


def _ranges(text: str) -> list[tuple[int, float]]:
    matches = [_RANGE.fullmatch(part) for part in text.split(",")]
    if not all(matches):
        raise SummarizerError("bad_pages", value=text)
    return [(int(m[1]), float(m[3] or (math.inf if m[2] else m[1]))) for m in matches if m]


def section_names(given: Any) -> tuple[str | int, ...]:
    """Headings, each by its words or by its index among the sentences."""
    names = [given] if isinstance(given, str) or not isinstance(given, Iterable) else given
    return tuple(dict.fromkeys(int(n) if isinstance(n, Integral) else str(n) for n in names))


def scope(document: Document, pages: str | None, skipped: tuple[str | int, ...]) -> Mask:
    """The sentences in scope. A sentence is on the page where it starts."""
    within = np.ones(len(document), bool)
    if pages:
        page = np.array([sentence.page or 0 for sentence in document.sentences])
        if not page.any():
            raise SummarizerError("no_pages")
        chosen = np.any([(first <= page) & (page <= last) for first, last in _ranges(pages)], 0)
        if not chosen.any():
            raise SummarizerError("no_such_pages", pages=pages, last=int(page.max()))
        within = chosen | (page == 0)  # a file without pages, among others, is taken whole
    for name in skipped:
        for section in sections_named(document, name):
            within[section.start : section.end] = False
    return within


def sections_named(document: Document, name: str | int) -> list[Section]:
    """By the whole heading, its number or its words; failing that, by a part of them."""
    outline = document.outline
    if isinstance(name, int):
        found = [section for section in outline if section.start == name]
    else:
        wanted = _plain(name)
        found = [section for section in outline if wanted in _names(section)]
        found = found or [s for s in outline if wanted and wanted in _plain(s.title)]
    if not outline:
        raise SummarizerError("no_sections")
    if not found:
        titles = [section.title for section in sorted(outline, key=lambda s: s.level)]
        raise SummarizerError("no_such_section", name=name, known=" / ".join(titles[:_MOST_NAMED]))
    return found


def _plain(text: str) -> str:
    return fold(text).lower().replace(" ", "").rstrip(".")


def _names(section: Section) -> list[str]:
    match = _NUMBERED.fullmatch(fold(section.title[:200]).lower())
    return [_plain(name) for name in (section.title, *(match.groups() if match else ())) if name]
