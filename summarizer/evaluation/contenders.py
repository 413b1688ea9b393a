"""What a corpus run compares. Each contender gives the text of its summary of one item."""

import zlib
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from inspect import signature

import numpy as np

from summarizer.arrays import Floats
from summarizer.errors import NothingFits, SummarizerError, UnmatchedQuery
from summarizer.evaluation.corpus import Item
from summarizer.evaluation.oracle import oracle
from summarizer.methods import TASK, Settings, configure
from summarizer.pipeline import Pipeline
from summarizer.selection.ranked import top
from summarizer.summary import Summary
from summarizer.text.document import Document, analyse

Contender = Callable[[Pipeline, Item], str]

YARDSTICKS = ("random", "lead", "oracle")


def lineup(
    methods: Mapping[str, Settings], common: Settings, seed: int = 0
) -> dict[str, Contender]:
    """Random, lead, the methods and the oracle."""
    ours = {name: partial(method, settings) for name, settings in methods.items() if name != "lead"}
    return with_yardsticks(ours, common, seed)


def with_yardsticks(
    entered: Mapping[str, Contender], common: Settings, seed: int = 0
) -> dict[str, Contender]:
    """The three yardsticks take only the length and the marks of `common`, and no query."""
    return {
        "random": partial(at_random, common, seed),
        "lead": partial(lead, common),
        **entered,
        "oracle": partial(best_possible, common),
    }


def method(settings: Settings, pipeline: Pipeline, item: Item, unit: str | None = None) -> str:
    if unit not in (None, pipeline.document.unit):
        pipeline = Pipeline(analyse(pipeline.document.sources, item.lang, str(unit)))
    return pipeline.run(replace(settings, query=item.query)).text


def function(name: str, summarize: Callable[..., object], pipeline: Pipeline, item: Item) -> str:
    """A user's own summarizer. It is given the query too, if it has a parameter of that name."""
    try:
        asked = {"query": item.query} if "query" in signature(summarize).parameters else {}
    except ValueError:  # some built-in functions have no signature
        asked = {}
    try:
        summary = summarize("\n\n".join(item.documents), **asked)
    except (NothingFits, UnmatchedQuery) as error:
        if isinstance(error, NothingFits) or asked.get("query"):
            raise
        raise SummarizerError("function_failed", name=name, reason=str(error)) from error
    except Exception as error:
        reason = f"{type(error).__name__}: {error}"
        raise SummarizerError("function_failed", name=name, reason=reason) from error
    if not isinstance(summary, str | Summary):
        raise SummarizerError("function_not_text", name=name, kind=type(summary).__name__)
    return str(summary)


def output(name: str, pipeline: Pipeline, item: Item) -> str:
    return item.outputs[name]


def at_random(settings: Settings, seed: int, pipeline: Pipeline, item: Item) -> str:
    """Seeded by the text too, so that neither the items' order nor the processes matter."""
    checksum = zlib.crc32("".join(item.documents).encode("utf-8", "replace"))
    weights = np.random.default_rng([seed, checksum]).random(len(pipeline.document))
    return by_weight(pipeline.document, weights, settings)


def lead(settings: Settings, pipeline: Pipeline, item: Item) -> str:
    return pipeline.run(opening(settings)).text


def opening(task: Settings) -> Settings:
    """Lead under the terms of a task. A query would make it something else."""
    terms = {name: getattr(task, name) for name in TASK if name not in ("query", "pos")}
    return replace(configure("lead"), **terms)


def best_possible(settings: Settings, pipeline: Pipeline, item: Item) -> str:
    return oracle(pipeline.document, item.references, settings).text


def by_weight(document: Document, weights: Floats, settings: Settings) -> str:
    """The budget filled from the heaviest sentence down, skipping what does not fit."""
    steps = top(weights, settings.knapsack(document)).steps
    return Summary(document, settings, weights, steps).text
