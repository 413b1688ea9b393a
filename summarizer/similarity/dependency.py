"""Similarity of syntax: the head–dependent pairs that two sentences share."""

from bisect import bisect_right

import numpy as np

from summarizer.similarity.cosine import tfidf_vectors
from summarizer.similarity.matrix import Gram
from summarizer.text.ja.parser import Token, parse
from summarizer.text.sentences import split
from summarizer.text.terms import Terms, count_matrix


def similarity(terms: Terms) -> Gram:
    """The idf-modified cosine over (dependent, head) pairs of content words, from GiNZA.

    The relation's label is left out, so that 予算を可決した matches 予算が可決された. Whole
    sentences are parsed whatever the unit: a pair across two bunsetsu belongs to both.
    """
    document = terms.document
    sentences = split(document.sources)
    parsed = parse([sentence.text for sentence in sentences], document.language, "dependency")
    starts = [(unit.document, unit.start) for unit in document.sentences]
    numbers: dict[tuple[str, str], int] = {}
    cells = []
    for sentence, tokens in zip(sentences, parsed, strict=True):
        for pair in _pairs(tokens):
            number = numbers.setdefault((pair[0].term, pair[1].term), len(numbers))
            places = ((sentence.document, sentence.start + token.start) for token in pair)
            cells += [(unit, number) for unit in {bisect_right(starts, p) - 1 for p in places}]
    units, pairs = np.array(cells, np.int64).reshape(-1, 2).T
    return Gram(tfidf_vectors(count_matrix(units, pairs, (len(document), len(numbers)))))


def _pairs(tokens: list[Token]) -> list[tuple[Token, Token]]:
    """A root is its own head. That counts only if there is no other pair: it marks a copy."""
    pairs = [(t, tokens[t.head]) for t in tokens if t.is_content and tokens[t.head].is_content]
    return [(dependent, head) for dependent, head in pairs if dependent is not head] or pairs
