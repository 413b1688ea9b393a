"""Scoring contenders on the items of a corpus, and the means of their scores."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from summarizer.arrays import Floats
from summarizer.errors import NothingFits, SummarizerError, UnmatchedQuery
from summarizer.evaluation.contenders import Contender
from summarizer.evaluation.corpus import Item, LineError
from summarizer.evaluation.rouge import Score, score_tokens, sentence_tokens
from summarizer.pipeline import Pipeline
from summarizer.text.document import analyse

NOTES = ("nothing_fits", "query_unmatched")
_RESAMPLES = 2000


class Result(NamedTuple):
    """One item's scores, by contender and ROUGE variant. `note` is one of NOTES, or None."""

    scores: dict[str, dict[str, Score]]
    note: str | None


class Estimate(NamedTuple):
    """A mean with its 95% confidence interval."""

    mean: float
    low: float
    high: float


def score_item(
    contenders: Mapping[str, Contender], variants: Sequence[str], item: Item, unit: str = "sentence"
) -> Result:
    """Analyse an item once, and score each contender with counts pooled over the references."""
    try:
        pipeline = Pipeline(analyse(item.documents, item.lang, unit))
        summaries, note = _summaries(contenders, pipeline, item)
        language = pipeline.document.language
        references = [sentence_tokens(text, language) for text in item.references]
    except SummarizerError as error:
        raise LineError.of(item.corpus, item.line, error) from None
    scores = {
        name: score_tokens(sentence_tokens(text, language), references, variants, pool=True)
        for name, text in summaries.items()
    }
    return Result(scores, note)


def _summaries(
    contenders: Mapping[str, Contender], pipeline: Pipeline, item: Item
) -> tuple[dict[str, str], str | None]:
    """An item that cannot be summarized as asked stays in, on the same terms for all."""
    try:
        return {name: summarize(pipeline, item) for name, summarize in contenders.items()}, None
    except NothingFits:
        return dict.fromkeys(contenders, ""), "nothing_fits"
    except UnmatchedQuery:
        summaries, _ = _summaries(contenders, pipeline, replace(item, query=None))
        return summaries, "query_unmatched"


def column(results: Sequence[Result], name: str, variant: str, score: str = "recall") -> Floats:
    """One contender's score on each item."""
    return np.array([getattr(result.scores[name][variant], score) for result in results])


def bootstrap(values: Floats, seed: int = 0) -> Estimate:
    """The percentile bootstrap: the middle 95% of the means of samples drawn with replacement."""
    random = np.random.default_rng(seed)
    means = [random.choice(values, len(values)).mean() for _ in range(_RESAMPLES)]
    return Estimate(float(values.mean()), *np.percentile(means, [2.5, 97.5]).tolist())
