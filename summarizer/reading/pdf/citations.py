"""Entries of a bibliography, known by their wording."""

import re

from summarizer.reading.pdf.paragraph import Paragraph

_LONGEST = 700  # Latin letters
_YEAR = re.compile(r"(?<![\d.])(?:19[3-9]|20[0-3])\d(?!\d)")
_KEY = re.compile(r"\[\d{1,3}\]|\d{1,3}(?:[)）]|\.\s)")
AUTHORS = re.compile(
    r"""(?:\[[^\]]{1,30}\] | \d{1,3}[.)）]?)? \s*
    (?: (?:[A-Z]\.[ -]?)+[A-Z]\w                               # J. R. Firth
      | [A-Z][\w’'-]+,?[ ](?:[A-Z]\.|[A-Z]{1,3}[,.])           # Firth, J. or Firth JR,
      | [A-Z][\w’'-]+,[ ][A-Z][a-z]+[,.]                       # Firth, John.
      | (?:[A-Z][\w’'.-]+[ ]){1,3}[A-Z][\w’'-]+                # John Firth, then a year or a name
        (?:\.[ ](?:19|20)\d\d | (?:,|[ ]and)[ ][A-Z][\w.-]+[ ][A-Z]) )""",
    re.VERBOSE,
)
VENUE = re.compile(
    r"Proc(?:\.|eedings)|Journal|Conference|Workshop|Trans(?:\.|actions)|Press\b|arXiv|[Tt]hesis"
    r"|\d, \d+[–-]\d|\(\d{4}\)\.?$|pages \d|pp?\. ?\d|[Vv]ol(?:\.|ume) ?\d|\d\(\d+\)"
    r"|\d: ?\d+[–-]+\d|doi|[Tt]echnical [Rr]eport|論文誌|学会|出版"
)
# How a Japanese book is cited: 著者『書名』出版社、1994年。
_BOOK = re.compile(r"[^。、]{2,20}[『「][^。]+』[^。ぁ-ん]{2,30}[、，]\s?\d{4}\s?年(?![ぁ-ん、\d])")


def is_citation(paragraph: Paragraph) -> bool:
    """It has a year, and two of a key, authors and a place of publication."""
    return _signs(paragraph.text) > 1


def _signs(text: str) -> int:
    opening = bool(_KEY.match(text)) + bool(AUTHORS.match(text))
    return opening + bool(VENUE.search(text)) if opening and _YEAR.search(text) else 0


def mark_citations(paragraphs: list[Paragraph]) -> None:
    """Where no heading says so: citations close together, and what lies between them."""
    text = [p for p in paragraphs if p.role in ("body", "reference")]
    cited = [i for i, p in enumerate(text) if p.role == "reference" or _is_entry(p)]
    for first, third in zip(cited, cited[2:], strict=False):
        if third - first <= 4 and text[third].first.page - text[first].first.page <= 1:
            for paragraph in text[first : third + 1]:
                if paragraph.length < _LONGEST:
                    paragraph.role = "reference"
    for paragraph in (text[i] for i in cited):
        if paragraph.role == "body" and _signs(paragraph.text) == 3:  # even one alone
            paragraph.role = "reference"


def _is_entry(paragraph: Paragraph) -> bool:
    text = paragraph.text
    if paragraph.length >= _LONGEST:
        return False
    book = "』" in text and _BOOK.match(text)
    return bool(book or (AUTHORS.match(text) and is_citation(paragraph)))
