"""Which language a text is in, and that language's tokenizer."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from summarizer.errors import SummarizerError
from summarizer.text import english, japanese
from summarizer.text.normalize import fold
from summarizer.text.words import Words, collect

LANGUAGES = {"ja": japanese, "en": english}

_KANA = re.compile("[ぁ-ゖァ-ヺｦ-ﾝ]")
_KANJI = re.compile("[\u3400-\u9fff]")
_LATIN = re.compile("[A-Za-zＡ-Ｚａ-ｚ]")
_LETTER = re.compile(r"[^\W\d_]")
_STRETCH = 60


def detect(text: str) -> str:
    """ "ja" or "en", by script. Any language in Latin letters is treated as English."""
    # Short stretches from all over the text: single characters could miss a repeated pattern.
    step = max(_STRETCH, len(text) // 20)
    sample = "".join(text[start : start + _STRETCH] for start in range(0, len(text), step))
    kana, kanji, latin = (len(script.findall(sample)) for script in (_KANA, _KANJI, _LATIN))
    letters = _LETTER.findall(sample)
    if kanji > max(25, latin) and not _KANA.search(text):
        raise SummarizerError("unsupported_language", script="Chinese")
    if 2 * (kana + kanji + latin) < len(letters):
        scripts = Counter(unicodedata.name(letter, "?").split()[0] for letter in letters)
        script = scripts.most_common(1)[0][0]
        if script not in ("LATIN", "CJK", "KATAKANA-HIRAGANA"):
            raise SummarizerError("unsupported_language", script=script.title())
    return "ja" if 6 * (kana + kanji) > latin else "en"


def tokenize(texts: Iterable[str], language: str) -> Words:
    """The words of each text, after folding it."""
    module = LANGUAGES[language]
    return collect(map(module.tokens, map(fold, texts)), module.describe)
