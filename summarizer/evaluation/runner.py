"""Scoring contenders on one item of a corpus."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from summarizer.arrays import Floats
from summarizer.errors import NothingFits, SummarizerError, UnmatchedQuery
from summarizer.evaluation import statistics
from summarizer.evaluation.contenders import Contender
from summarizer.evaluation.corpus import Item, LineError
from summarizer.evaluation.rouge import Score, in_other_language, score_tokens, sentence_tokens
from summarizer.pipeline import Pipeline
from summarizer.text.document import analyse

NOTES = ("nothing_fits", "query_unmatched", "other_language")


class Outcome(NamedTuple):
    """One contender on one item: its summary, its scores by ROUGE variant, and any of NOTES."""

    text: str
    scores: dict[str, Score]
    words: int
    notes: frozenset[str]


Result = dict[str, Outcome]  # by contender


def score_item(
    contenders: Mapping[str, Contender], variants: Sequence[str], item: Item, unit: str = "sentence"
) -> Result:
    """Analyse an item once, and score each contender with counts pooled over the references."""
    try:
        pipeline = Pipeline(analyse(item.documents, item.lang, unit))
        summaries = {name: _summary(each, pipeline, item) for name, each in contenders.items()}
    except SummarizerError as error:
        raise LineError.of(item.corpus, item.line, error) from error.__cause__
    language, rules = pipeline.document.language, pipeline.document.rules
    references = [sentence_tokens(text, language) for text in item.references]
    foreign = any(in_other_language(text, language) for text in item.references)
    return {
        name: Outcome(
            text,
            score_tokens(sentence_tokens(text, language), references, variants, pool=True),
            rules.count_words(text),
            frozenset(notes + ["other_language"] * foreign),
        )
        for name, (text, notes) in summaries.items()
    }


def _summary(contender: Contender, pipeline: Pipeline, item: Item) -> tuple[str, list[str]]:
    """An item that cannot be summarized as asked stays in, so that the pairs stay whole."""
    try:
        return contender(pipeline, item), []
    except NothingFits:
        return "", ["nothing_fits"]
    except UnmatchedQuery:
        return _summary(contender, pipeline, replace(item, query=None))[0], ["query_unmatched"]


def column(results: Sequence[Result], name: str, variant: str, score: str = "recall") -> Floats:
    """One contender's score on each item."""
    return np.array([getattr(result[name].scores[variant], score) for result in results])


def bootstrap(values: Floats, seed: int = 0) -> statistics.Estimate:
    """The mean of one column, with its interval."""
    return statistics.estimates(values[:, None], seed)[0]
