"""The stages joined: Document → terms → similarity → weights → selection → Summary."""

from collections.abc import Callable, Collection
from functools import lru_cache
from typing import Any

import numpy as np

from summarizer.arrays import Floats
from summarizer.errors import SummarizerError
from summarizer.memo import Memo
from summarizer.methods import Settings, configure
from summarizer.own import blaming, checked
from summarizer.reading import Inputs, opened
from summarizer.selection import Task
from summarizer.selection.objectives import Ingredients
from summarizer.selection.submodular import Objective
from summarizer.similarity import threshold
from summarizer.similarity.matrix import Similarity, WithoutLoops
from summarizer.summary import Summary
from summarizer.text.document import Document, analyse, as_sources
from summarizer.text.sentences import Sentence, split
from summarizer.text.terms import Terms, extract_terms
from summarizer.text.words import CONTENT_POS
from summarizer.weight import Evidence
from summarizer.weight.learned import Scoring, score
from summarizer.weight.query import relevance, steer

_CACHED_CELLS = 500_000
_RELEVANT = 0.5


class Pipeline:
    """Summarizes one Document again and again, redoing only the stages that a change affects.

    Each stage keeps its last few results, so memory is bounded. Not for sharing between threads.
    """

    def __init__(self, document: Document) -> None:
        self.document = document
        self._memo = Memo()

    def terms(self, pos: Collection[str]) -> Terms:
        return self._memo.get(
            "terms", tuple(pos), lambda: extract_terms(self.document, pos), keep=3
        )

    def similarity(self, settings: Settings) -> Similarity:
        def relate() -> Similarity:
            terms = self.terms(settings.pos)
            with blaming("similarity", settings.similarity):
                return settings.entry("similarity").function(terms, settings.model)

        return self._memo.get("similarity", settings.key("similarity"), relate)

    def threshold(self, settings: Settings) -> float:
        """The threshold that was given, or else the one chosen from the text."""
        if settings.threshold is not None:
            return settings.threshold
        return threshold.choose_threshold(self.similarity(settings))

    def graph(self, settings: Settings) -> Similarity:
        """The similarity, with any threshold applied."""
        similarity = self.similarity(settings)
        if not settings.thresholded:
            return similarity
        weighted = settings.links == "weighted"
        return threshold.apply_threshold(similarity, self.threshold(settings), weighted)

    def evidence(self, settings: Settings) -> Evidence:
        def scoring() -> Scoring:
            return score(self.terms(settings.pos), WithoutLoops(self.similarity(settings)))

        return Evidence(
            self.document,
            lambda: self.terms(settings.pos),
            lambda: self.graph(settings),
            lambda: self._memo.get("scoring", settings.key("similarity"), scoring),
        )

    def lifts(self, settings: Settings) -> list[list[str]]:
        """What lifts each sentence above the others, strongest first: "query", then features."""
        found: list[list[str]] = [[]] * len(self.document)
        if settings.weight == "learned":
            found = self.evidence(settings).scoring().lifts
        if not settings.query:
            return found
        matches = self.relevance(settings.query) >= _RELEVANT
        return [
            ["query", *own] if match else own for own, match in zip(found, matches, strict=True)
        ]

    def weights(self, settings: Settings) -> Floats:
        def weigh() -> Floats:
            evidence = self.evidence(settings)
            with blaming("weight", settings.weight):
                scores = settings.entry("weight").function(evidence)
                return checked("weight", settings.weight, scores, (len(self.document),))

        weights = self._memo.get("weights", settings.key("weights"), weigh, keep=8)
        return steer(weights, self.relevance(settings.query)) if settings.query else weights

    def relevance(self, query: str | None) -> Floats:
        if not query:
            return np.ones(len(self.document))
        return self._memo.get("query", query, lambda: relevance(self.terms(CONTENT_POS), query))

    def similarity_to(self, settings: Settings) -> Callable[[int], Floats]:
        """A function that gives every sentence's similarity to one, from 0 to 1."""

        similarity = self.similarity(settings)
        remember = lru_cache(_CACHED_CELLS // len(similarity))
        return self._memo.get(
            "rows",
            settings.key("similarity"),
            lambda: remember(lambda i: np.round(similarity.unit_rows(np.array([i]))[0], 10)),
            keep=1,
        )

    def objective(self, settings: Settings) -> Objective:
        def build() -> Objective:
            weights = self.weights(settings)
            weights = weights / weights.mean() if weights.any() else np.ones(len(weights))
            terms, similarity = self.terms(settings.pos), self.similarity(settings)
            relevant = self.relevance(settings.query)
            given = Ingredients(terms, similarity, weights, relevant, settings.used_by("objective"))
            with blaming("objective", settings.objective):
                return settings.entry("objective").function(given)

        return self._memo.get("objective", settings.key("objective"), build, keep=1)

    def task(self, settings: Settings) -> Task:
        """What the selection is given. `task.picker()` replays MMR step by step."""
        check_limits(settings, len(self.document))
        problem = settings.knapsack(self.document)
        return Task(
            self.weights(settings),
            problem,
            lambda index: self.similarity_to(settings)(index),
            lambda: self.objective(settings),
            settings.mmr_lambda,
            settings.time_limit,
        )

    def run(self, settings: Settings) -> Summary:
        task = self.task(settings)
        chosen = settings.entry("selection").function(task)
        return Summary(
            self.document, settings, task.weights, chosen.steps, chosen.value, chosen.upper_bound
        )


def check_limits(settings: Settings, sentences: int) -> None:
    """Refuse, before any work, a text that is too long for a method that is not linear."""
    for setting, entry in settings.entries.items():
        entry.check_size(getattr(settings, setting), sentences)
    if settings.thresholded and sentences > (limit := threshold.MAX_SENTENCES):
        raise SummarizerError("over_limit", name="threshold", limit=limit, sentences=sentences)


def split_sentences(text: Inputs) -> list[Sentence]:
    """The sentences of a text, or of several, with their offsets.

    >>> [s.text for s in split_sentences("雨が降った。道がぬれた。")]
    ['雨が降った。', '道がぬれた。']
    """
    return split(as_sources(opened(text)))


def summarize(
    text: Inputs,
    method: str = "auto",
    *,
    language: str | None = None,
    unit: str = "sentence",
    **options: Any,
) -> Summary:
    """Summarize a text, a Source or a file's Path, or a list of them as one.

    Give at most one of `sentences`, `chars`, `words` and `ratio`; the default is three
    sentences. The other options are the fields of `methods.Settings`, and override the preset
    that `method` names. docs/library.md describes each.

    >>> text = "Bees need water. Clover covers hills. Bees turn clover into honey."
    >>> summarize(text, "lexrank", sentences=1).text
    'Bees turn clover into honey.'
    """
    settings = configure(method, **options)
    settings.check_model()
    return Pipeline(analyse(opened(text), language, unit)).run(settings)
