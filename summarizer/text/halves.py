"""Tokenizing a long text on two cores. MeCab holds the interpreter's lock, so threads cannot."""

from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import count, starmap

import numpy as np

from summarizer import collector, isolation
from summarizer.arrays import Ints
from summarizer.text.words import Word, Words

Tokenizer = Callable[[list[str]], Words]
# Plain tuples cross between processes several times faster than Words.
_Plain = tuple[list[tuple[str, ...]], Ints, Ints]

_WORKER = isolation.Pool(places=1, linger=60)
_OWN_SHARE = 0.55  # the worker's part also has to travel


def in_halves(tokenize: Tokenizer, texts: list[str]) -> Words:
    """The same words as `tokenize(texts)`. A worker process takes the later texts, if it can."""
    sizes = np.cumsum(list(map(len, texts)))
    cut = int(sizes.searchsorted(_OWN_SHARE * sizes[-1]))
    with ThreadPoolExecutor(1) as waiter, collector.paused():
        later = waiter.submit(_elsewhere, tokenize, texts[cut:])
        first = _plain(tokenize, texts[:cut])
        return _joined(first, later.result() or _plain(tokenize, texts[cut:]))


def _elsewhere(tokenize: Tokenizer, texts: list[str]) -> _Plain | None:
    if isolation.CORES == 1 or _WORKER.busy:
        return None
    try:
        return _WORKER.run(_plain, tokenize, texts)
    except isolation.Stopped:
        return None


def _plain(tokenize: Tokenizer, texts: list[str]) -> _Plain:
    words = tokenize(texts)
    return list(map(tuple, words.vocabulary)), words.ids, words.offsets


def _joined(first: _Plain, second: _Plain) -> Words:
    numbers: defaultdict[tuple[str, ...], int] = defaultdict(count().__next__)
    ids = [
        np.fromiter(map(numbers.__getitem__, vocabulary), np.int64)[own]
        for vocabulary, own, _ in (first, second)
    ]
    offsets = np.append(first[2], first[2][-1] + second[2][1:])
    return Words(list(starmap(Word, numbers)), np.concatenate(ids), offsets)
