"""Words, and the compact form in which a text's words are kept."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

import numpy as np

from summarizer.arrays import Ints

# The classes that the part-of-speech filter offers, with their Japanese names.
PARTS_OF_SPEECH = {
    "noun": "名詞",
    "adjective": "形容詞",
    "verb": "動詞",
    "adverb": "副詞",
    "pronoun": "代名詞",
    "dependent": "非自立",
    "affix": "接辞",
    "particle": "助詞",
    "auxiliary": "助動詞",
    "other": "その他",
}
DEFAULT_POS = ("noun", "adjective")
CONTENT_POS = ("noun", "adjective", "verb", "adverb")


class Word(NamedTuple):
    """`surface` is the folded spelling and `term` the form that is matched: a lemma or a stem.

    `pos` is one of PARTS_OF_SPEECH or "symbol". English is not tagged: "content" or "stop".
    """

    surface: str
    term: str
    pos: str


@dataclass(frozen=True, eq=False)
class Words:
    """Sentence i is `vocabulary[k] for k in ids[offsets[i]:offsets[i + 1]]`."""

    vocabulary: list[Word]
    ids: Ints
    offsets: Ints

    def of(self, sentence: int) -> list[Word]:
        ids = self.ids[self.offsets[sentence] : self.offsets[sentence + 1]]
        return [self.vocabulary[k] for k in ids.tolist()]

    @property
    def owners(self) -> Ints:
        """The sentence of every entry of `ids`."""
        return np.repeat(np.arange(len(self.offsets) - 1), np.diff(self.offsets))


def collect(sentences: Iterable[list[str]], describe: Callable[[str], Word]) -> Words:
    """Number the tokens of each sentence, calling `describe` once for each distinct token."""
    numbers: defaultdict[str, int] = defaultdict(count().__next__)
    ids: list[int] = []
    offsets = [0]
    for tokens in sentences:
        ids += map(numbers.__getitem__, tokens)
        offsets.append(len(ids))
    return Words(
        list(map(describe, numbers)),
        np.fromiter(ids, np.int64, len(ids)),
        np.array(offsets, np.int64),
    )
