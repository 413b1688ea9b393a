"""The corpora's documents, made ready for fitting the learned weight and for scoring a fit."""

import gzip
import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.corpora import BUDGETS, HEADED, MEETING_BUDGET, MEETINGS, MOST_ITEMS
from summarizer.arrays import Floats
from summarizer.evaluation.oracle import recall_objective
from summarizer.evaluation.rouge import flat, ngrams, score_tokens, sentence_tokens
from summarizer.methods import configure
from summarizer.pipeline import Pipeline
from summarizer.reading import markdown
from summarizer.reading.request import Request
from summarizer.selection.guidance import guide
from summarizer.summary import Summary
from summarizer.text.document import analyse
from summarizer.text.language import tokenize
from summarizer.weight.learned import Model, chances, combine


class Example:
    """One document. `merit` is what the fit wants of each sentence, and `used` of each pair."""

    def __init__(self, corpus: str, number: int, line: dict[str, Any], headed: bool) -> None:
        self.corpus, self.number, self.references = corpus, number, line["references"]
        self.name = corpus + " with headings" * headed
        texts = markdown.read(line["markdown"].encode(), Request()) if headed else line["documents"]
        self.document = document = analyse(texts, line["lang"])
        self.reference_tokens = [sentence_tokens(r, document.language) for r in self.references]
        self.pipeline = Pipeline(document)
        self.settings = replace(configure(), budget=BUDGETS.get(corpus, MEETING_BUDGET))
        self.features = self.pipeline.evidence(self.settings).scoring().features
        self.columns = self.features.columns(np.zeros(len(self.features.terms.pairs.left)))
        self.fits = np.flatnonzero(self.settings.knapsack(document).candidates())
        self.used = self._used()
        self.marked = self._marked(line["marked"]) if line.get("marked") else None
        objective = recall_objective(document, self.references)
        gains = objective.gains(objective.state(()), self.fits)
        self.merit = (gains / (document.words.lengths[self.fits] + 8)) ** 2

    def _used(self) -> Floats:
        """For each pair of words, the share of the references that hold it."""
        pairs, numbers = self.features.terms.pairs, self.document.words.lemma_numbers
        words = tokenize(self.references, self.document.language)
        used = np.zeros(len(pairs.left))
        for index in range(len(self.references)):
            lemmas = np.array([numbers.get(word.term, -(10**9)) for word in words.of(index)])
            theirs = lemmas[:-1] * len(numbers) + lemmas[1:]
            used += np.isin(pairs.left * len(numbers) + pairs.right, theirs)
        return used / len(self.references)

    def _marked(self, marked: str) -> Floats:
        """A sentence counts as marked if half its word triples are in the marked text."""
        language = self.document.language
        known = ngrams(flat(sentence_tokens(marked, language)), 3)
        own = (ngrams(flat(sentence_tokens(s.text, language)), 3) for s in self.document.sentences)
        return np.array([bool(t) and 2 * len(t.keys() & known) >= len(t) for t in own], float)

    def columns_under(self, model: Model) -> dict[str, Floats]:
        return self.columns | self.features.typical(chances(self.features, model))

    def rows(self, model: Model, names: list[str]) -> Floats:
        """The features of the sentences that fit the budget."""
        columns = self.columns_under(model)
        return np.column_stack([columns[name] for name in names])[self.fits]

    def summary(self, model: Model) -> Summary:
        weights = combine(self.features, self.columns_under(model), model.sentences).weights
        task = self.pipeline.task(self.settings)
        task = replace(task, weights=weights, guide=lambda: guide(self.features, weights))
        return Summary(self.document, self.settings, weights, task.picker().select())

    def scores(self, model: Model) -> Iterator[tuple[str, float]]:
        """ROUGE-2 recall, and for a meeting whether each pick was marked, in percent."""
        summary = self.summary(model)
        tokens = sentence_tokens(summary.text, self.document.language)
        found = score_tokens(tokens, self.reference_tokens, ["rouge2"], pool=True)
        yield self.name, 100 * found["rouge2"].recall
        if self.marked is not None:
            yield from ((f"{self.name}, marked", 100 * self.marked[s.index]) for s in summary.steps)


def examples(data: Path) -> Iterator[Example]:
    """Every document, and again with its headings where the corpus has them."""
    for corpus in (*BUDGETS, MEETINGS):
        with gzip.open(data / "corpora" / f"{corpus}.jsonl.gz") as lines:
            for number, line in zip(range(MOST_ITEMS), map(json.loads, lines), strict=False):
                for headed in (False, True) if corpus in HEADED else (False,):
                    yield Example(corpus, number, line, headed)
