"""Tokenizing a long text on two cores. MeCab holds the interpreter's lock, so threads cannot."""

from collections.abc import Callable
from functools import cache, partial
from itertools import starmap

import numpy as np

from summarizer import collector, isolation
from summarizer.arrays import Ints
from summarizer.text.words import Word, Words, numbered

Tokenizer = Callable[[list[str]], Words]
# Plain tuples cross between processes several times faster than Words.
_Plain = tuple[list[tuple[str, ...]], Ints, Ints]

_WORKER = isolation.Pool(places=1, linger=60)
_OWN_SHARE = 0.55  # the worker's part also has to travel


def in_halves(tokenize: Tokenizer, texts: list[str]) -> Words:
    """The same words as `tokenize(texts)`. A worker process takes the later texts, if it can."""
    sizes = np.cumsum(list(map(len, texts)))
    cut = int(sizes.searchsorted(_OWN_SHARE * sizes[-1]))
    first = cache(partial(_plain, tokenize, texts[:cut]))
    with collector.paused():
        # Our own half is the watch, so it runs meanwhile, and Ctrl-C in it stops the worker too.
        [later] = isolation.in_threads(partial(_elsewhere, tokenize), [texts[cut:]], 1, watch=first)
        return _joined(first(), later or _plain(tokenize, texts[cut:]))


def _elsewhere(tokenize: Tokenizer, texts: list[str], watch: isolation.Watch) -> _Plain | None:
    if isolation.CORES == 1 or _WORKER.busy:
        return None
    try:
        return _WORKER.run(_plain, tokenize, texts, watch=watch)
    except isolation.Stopped:
        return None


def _plain(tokenize: Tokenizer, texts: list[str]) -> _Plain:
    words = tokenize(texts)
    return list(map(tuple, words.vocabulary)), words.ids, words.offsets


def _joined(first: _Plain, second: _Plain) -> Words:
    (vocabulary, ids, offsets), (later_vocabulary, later_ids, later_offsets) = first, second
    distinct, numbers, _ = numbered([vocabulary, later_vocabulary])
    return Words(
        list(starmap(Word, distinct)),
        numbers[np.append(ids, len(vocabulary) + later_ids)],
        np.append(offsets, offsets[-1] + later_offsets[1:]),
    )
