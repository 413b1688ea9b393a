"""Which language a text is in, and that language's rules."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from summarizer.errors import SummarizerError
from summarizer.text import en, ja
from summarizer.text.normalize import fold
from summarizer.text.words import Words

LANGUAGES = {"ja": ja.RULES, "en": en.RULES}

_KANA = re.compile("[ぁ-ゖァ-ヺｦ-ﾝ]+")
_KANJI = re.compile("[\u3400-\u9fff]+")
_LATIN = re.compile("[A-Za-zＡ-Ｚａ-ｚ]+")
_LETTER = re.compile(r"[^\W\d_]+")
_STRETCH = 60


def detect(text: str) -> str:
    """Return "ja" or "en", by script. Any language in Latin letters is treated as English."""
    # Short stretches from all over the text: single characters could miss a repeated pattern.
    step = max(_STRETCH, len(text) // 20)
    sample = "".join(text[start : start + _STRETCH] for start in range(0, len(text), step))
    if sample.isascii():
        return "en"
    kana, kanji, latin, letters = (
        "".join(s.findall(sample)) for s in (_KANA, _KANJI, _LATIN, _LETTER)
    )
    if len(kanji) > max(25, len(latin)) and not _KANA.search(text):
        raise SummarizerError("unsupported_language", script="Chinese")
    if 2 * len(kana + kanji + latin) < len(letters):
        scripts = Counter(unicodedata.name(letter, "?").split()[0] for letter in letters)
        script = scripts.most_common(1)[0][0]
        if script not in ("LATIN", "CJK", "KATAKANA-HIRAGANA"):
            raise SummarizerError("unsupported_language", script=script.title())
    return "ja" if 6 * len(kana + kanji) > len(latin) else "en"


def tokenize(texts: Iterable[str], language: str) -> Words:
    """The words of each text, after folding it."""
    return LANGUAGES[language].words(map(fold, texts))


def detect_all(texts: Sequence[str]) -> str:
    """The language for several texts: Japanese if any is, as its rules read English too."""
    whole = detect("\n".join(texts))
    mixed = len(texts) > 1 and any(
        len(_KANA.findall(text[:5000])) > len(text[:5000]) / 20 for text in texts
    )
    return "ja" if mixed else whole
