"""Names in Japanese: UniDic's proper nouns, and katakana that it does not know."""

import re

from summarizer.text.alignment import word_spans
from summarizer.text.ja.words import describe, fields, tokens
from summarizer.text.normalize import fold

_KATAKANA = re.compile("[ァ-ヺー]{3,}")


def names(sentence: str) -> list[tuple[int, int]]:
    """
    >>> names("田中さんは大阪で会議を開く。")
    [(0, 2), (5, 7)]
    """
    morphemes = tokens(fold(sentence))
    spans = word_spans(sentence, list(map(describe, morphemes)))
    return [span for morpheme, span in zip(morphemes, spans, strict=True) if _is_name(morpheme)]


def _is_name(morpheme: str) -> bool:
    surface, _, subclass, lemma, _ = fields(morpheme)
    unknown_katakana = not lemma and _KATAKANA.fullmatch(surface)
    return not surface.isascii() and (subclass == "固有名詞" or bool(unknown_katakana))
