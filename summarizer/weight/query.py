"""Steering the weights toward a query."""

import numpy as np

from summarizer.arrays import Floats, scaled
from summarizer.errors import UnmatchedQuery
from summarizer.text.language import tokenize
from summarizer.text.terms import Terms

_QUERY_SHARE = 0.8
_CONTEXT_SHARE = 0.5
_CONTEXT = np.exp(-np.abs(np.arange(-20, 21)) / 6)


def relevance(terms: Terms, query: str) -> Floats:
    """How well each sentence answers the query, from 0 to 1.

    This is BM25 (Robertson et al. 1994) without its length term. Part of the score comes
    from the sentences nearby, because an answer goes on after the sentence that names it.
    """
    asked = {word.term for word in tokenize([query], terms.document.language).vocabulary}
    columns = [number for number, name in enumerate(terms.names) if name in asked]
    if not columns:
        raise UnmatchedQuery("query_matches_nothing", query=query[:80])
    counts = terms.counts[:, columns]
    counts.data = counts.data / (counts.data + 1.2)
    own = counts @ terms.idf[columns]
    half = len(_CONTEXT) // 2
    sources = np.split(own, np.flatnonzero(np.diff(terms.document.source_of)) + 1)
    nearby = np.concatenate([np.convolve(part, _CONTEXT)[half:-half] for part in sources])
    return scaled((1 - _CONTEXT_SHARE) * scaled(own) + _CONTEXT_SHARE * scaled(nearby))


def steer(weights: Floats, relevance: Floats) -> Floats:
    """Relevance takes the lead, as in the original MMR (Carbonell & Goldstein 1998).

    Departure: the method's own weight still decides among equally relevant sentences.
    """
    return relevance * (_QUERY_SHARE + (1 - _QUERY_SHARE) * scaled(weights))
