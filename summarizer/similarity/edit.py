"""Similarities that compare sentences as sequences: characters in Japanese, words in English."""

from collections.abc import Callable

import numpy as np

from summarizer.errors import SummarizerError
from summarizer.similarity.matrix import Explicit
from summarizer.text.normalize import fold
from summarizer.text.terms import Terms

# Comparing all pairs is quadratic in the length of the text, however few its sentences.
_MAX_SYMBOLS = 400_000


def levenshtein(terms: Terms) -> Explicit:
    """1 − edit distance / the longer length (Levenshtein 1966)."""
    from rapidfuzz.distance import Levenshtein

    return _all_pairs(terms, Levenshtein.normalized_similarity)


def lcs(terms: Terms) -> Explicit:
    """Longest common subsequence / the longer length, as Mihalcea & Tarau 2004 suggest."""
    from rapidfuzz.distance import LCSseq

    return _all_pairs(terms, LCSseq.normalized_similarity)


def _all_pairs(terms: Terms, scorer: Callable[..., float]) -> Explicit:
    from rapidfuzz.process import cdist

    document = terms.document
    sequences: list[str] | list[list[int]]
    if not document.rules.spaced:
        sequences = [fold(sentence.text) for sentence in document.sentences]
    else:
        words = document.words
        sequences = [part.tolist() for part in np.split(words.lemmas, words.offsets[1:-1])]
    if (symbols := sum(map(len, sequences))) > _MAX_SYMBOLS:
        raise SummarizerError("too_long_to_align", symbols=symbols, limit=_MAX_SYMBOLS)
    return Explicit(cdist(sequences, sequences, scorer=scorer, dtype=np.float64))
