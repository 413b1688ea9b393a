"""What a corpus run compares. Each contender gives the text of its summary of one item."""

import zlib
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

import numpy as np

from summarizer.arrays import Floats
from summarizer.budget import knapsack
from summarizer.evaluation.corpus import Item
from summarizer.evaluation.oracle import oracle
from summarizer.methods import Settings, configure
from summarizer.pipeline import Pipeline
from summarizer.selection.ranked import top
from summarizer.summary import Summary
from summarizer.text.document import Document

Contender = Callable[[Pipeline, Item], str]


def lineup(
    methods: Mapping[str, Settings], common: Settings, seed: int = 0
) -> dict[str, Contender]:
    """Random, lead, the methods and the oracle.

    The three yardsticks take only the budget, pins and exclusions of `common`, and no query.
    """
    return {
        "random": partial(at_random, common, seed),
        "lead": partial(lead, common),
        **{name: partial(method, settings) for name, settings in methods.items() if name != "lead"},
        "oracle": partial(best_possible, common),
    }


def method(settings: Settings, pipeline: Pipeline, item: Item) -> str:
    return pipeline.run(replace(settings, query=item.query)).text


def at_random(settings: Settings, seed: int, pipeline: Pipeline, item: Item) -> str:
    """Seeded by the text too, so that neither the items' order nor the processes matter."""
    checksum = zlib.crc32("".join(item.documents).encode("utf-8", "replace"))
    weights = np.random.default_rng([seed, checksum]).random(len(pipeline.document))
    return by_weight(pipeline.document, weights, settings)


def lead(settings: Settings, pipeline: Pipeline, item: Item) -> str:
    budget, pin, exclude = settings.budget, settings.pin, settings.exclude
    return pipeline.run(replace(configure("lead"), budget=budget, pin=pin, exclude=exclude)).text


def best_possible(settings: Settings, pipeline: Pipeline, item: Item) -> str:
    budget, pin, exclude = settings.budget, settings.pin, settings.exclude
    return oracle(pipeline.document, item.references, budget, pin=pin, exclude=exclude).text


def by_weight(document: Document, weights: Floats, settings: Settings) -> str:
    """The budget filled from the heaviest sentence down, skipping what does not fit."""
    steps = top(weights, knapsack(document, settings.budget, settings.pin, settings.exclude)).steps
    return Summary(document, settings, weights, steps).text
