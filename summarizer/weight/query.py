"""Steering the weights toward a question: by its words, by what it asks for, and by its meaning."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from summarizer.arrays import Floats, scaled
from summarizer.errors import UnmatchedQuery
from summarizer.similarity.embedding import DEFAULT_MODEL
from summarizer.text.cues import heading_cues, question_cues
from summarizer.text.document import Document
from summarizer.text.facets import FACETS
from summarizer.text.language import LANGUAGES, detect, tokenize
from summarizer.text.normalize import fold
from summarizer.text.terms import Terms
from summarizer.text.words import CONTENT_POS, Word

_QUERY_SHARE = 0.8
_CONTEXT_SHARE = 0.5
_CONTEXT = np.exp(-np.abs(np.arange(-20, 21)) / 6)
_ELSEWHERE = 0.4  # what a match is worth outside the section that was asked for
_KINDS = {*FACETS, "next", "conclusion", "introduction", "related"}
_LEAST_COSINE = 0.35  # below this, the model sees nothing in common

# The cosine between a question and each sentence, or None if there is no model to ask.
Meaning = Callable[["Question"], Floats | None]


@dataclass(frozen=True)
class Question:
    text: str
    document: Document

    @cached_property
    def language(self) -> str:
        return detect(self.text) if any(map(str.isalpha, self.text)) else self.document.language

    @property
    def foreign(self) -> bool:
        """Whether no sentence of the text is in the question's language."""
        return not self.document.cues[f"script_{self.language}"][self.document.pickable].any()

    @property
    def worded(self) -> bool:
        """Whether it reads as language, and not as a stray string, which has no meaning."""
        return "worded" in question_cues().of(self.text)

    @cached_property
    def kinds(self) -> set[str]:
        """The facets and the kinds of section that it asks for."""
        return heading_cues().of(self.text) & _KINDS

    @cached_property
    def words(self) -> list[Word]:
        return tokenize([self.text], self.document.language).of(0)

    @cached_property
    def topic(self) -> set[str]:
        """Its terms, less those that only do the asking: "main", "limitations", "paper"."""
        own = tokenize([self.text], self.language).of(0) if self.foreign else self.words
        surfaces, gap = [word.surface for word in own], " " * LANGUAGES[self.language].spaced

        def asks(k: int) -> bool:
            rest = gap.join([*surfaces[:k], "_", *surfaces[k + 1 :]])
            names_kind = heading_cues().of(surfaces[k]) & self.kinds
            generic = "asking" in question_cues().of(surfaces[k])
            return generic or bool(names_kind or self.kinds - heading_cues().of(rest))

        content = (k for k, word in enumerate(own[:100]) if word.pos in (*CONTENT_POS, "content"))
        return {own[k].term for k in content if not asks(k)}


def is_overview(query: str) -> bool:
    """Whether a question only asks what the text is about."""
    return "overview" in question_cues().of(query)


def relevance(terms: Terms, query: str, meaning: Meaning = lambda _: None) -> Floats:
    """How well each sentence answers the query, from 0 to 1."""
    document = terms.document
    question = Question(query, document)
    wanted = _of_kind(question)
    asked = question.topic if wanted.any() else {word.term for word in question.words}
    found = np.maximum(_by_words(terms, asked), _by_headings(terms, asked))
    known = question.topic.intersection(document.words.lemma_numbers)
    words_fail = 2 * len(known) <= len(question.topic)
    cosines = meaning(question) if words_fail and question.topic and question.worded else None
    if cosines is not None and cosines.max() >= _LEAST_COSINE:
        found = scaled(scaled(np.maximum(cosines - np.median(cosines), 0)) ** 2 + found / 2)
    if wanted.any():
        found = found * (_ELSEWHERE + wanted) + wanted / 10 if found.any() else wanted
    if (theirs := _by_speaker(question)).any():
        found = found * (_ELSEWHERE + theirs) if found.any() else theirs
    if "when" in question_cues().of(query):
        found = found * (_ELSEWHERE + document.cues["dated"])
    if not (found := found * document.pickable).any():
        if question.foreign and question.worded and cosines is None:
            raise UnmatchedQuery("query_in_other_language", query=query[:80], model=DEFAULT_MODEL)
        raise UnmatchedQuery("query_matches_nothing", query=query[:80])
    return scaled(found)


def _by_words(terms: Terms, asked: set[str]) -> Floats:
    """BM25 (Robertson et al. 1994) without its length term.

    Part of the score comes from the sentences nearby, because an answer goes on after the
    sentence that names it.
    """
    columns = [number for number, name in enumerate(terms.names) if name in asked]
    counts, body = terms.counts[:, columns], terms.document.pickable
    counts.data = counts.data / (counts.data + 1.2)
    own = counts @ terms.idf[columns]
    half, nearby = len(_CONTEXT) // 2, np.zeros(len(own))
    for start, end in terms.document.spans:
        if len(among := start + np.flatnonzero(body[start:end])):
            nearby[among] = np.convolve(own[among], _CONTEXT)[half:-half]
    return scaled((1 - _CONTEXT_SHARE) * scaled(own) + _CONTEXT_SHARE * scaled(nearby))


def _by_headings(terms: Terms, asked: set[str]) -> Floats:
    """A sentence answers as far as a heading above it has the question's terms."""
    document = terms.document
    found = np.zeros(len(document))
    content = {w.term for w in document.words.vocabulary if w.pos in (*CONTENT_POS, "content")}
    asked = asked & content
    for section in document.outline if asked else ():
        shared = asked.intersection(word.term for word in document.words.of(section.start))
        within = found[section.start : section.end]
        np.maximum(within, 0.9 * len(shared) / len(asked), out=within)
    return found


def _by_speaker(question: Question) -> Floats:
    """1 for what is said by someone whom the question names, in full or by one of their names."""
    speakers = [sentence.speaker for sentence in question.document.sentences]
    asked = fold(question.text).lower()

    def is_named(name: str) -> bool:
        return len(name) > 1 and bool(re.search(rf"(?<![a-z]){re.escape(name)}(?![a-z])", asked))

    names = {speaker: fold(speaker).lower() for speaker in set(speakers) if speaker}
    named = {speaker for speaker, name in names.items() if is_named(name)}
    named = named or {who for who, name in names.items() if any(map(is_named, name.split()))}
    return np.array([speaker in named for speaker in speakers], float)


def _of_kind(question: Question) -> Floats:
    """1 under a heading of the kind that is asked for, and a little less for that facet."""
    document = question.document
    under = np.zeros(len(document))
    for section in document.outline if question.kinds else ():
        if question.kinds & heading_cues().of(section.title):
            under[section.start : section.end] = 1
    if "next" in question.kinds:
        under[document.cues["next_time"]] = 1
    under *= document.pickable
    if not question.kinds.intersection(FACETS):
        return under
    faceted = np.array([sentence.facet in question.kinds for sentence in document.sentences])
    return np.maximum(under * (0.9 + faceted / 10), faceted * (_ELSEWHERE if under.any() else 1))


def steer(weights: Floats, relevance: Floats) -> Floats:
    """Relevance takes the lead, as in the original MMR (Carbonell & Goldstein 1998).

    Departure: the method's own weight still decides among equally relevant sentences.
    """
    return relevance * (_QUERY_SHARE + (1 - _QUERY_SHARE) * scaled(weights))
