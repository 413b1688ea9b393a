"""Japanese words, from MeCab (through fugashi) and UniDic.

MeCab prints each word with its dictionary entry, and only distinct entries are taken apart. That is
much faster than reading nodes, and than having MeCab pick out fields for every word.
"""

import shlex
import threading
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import fugashi
import unidic_lite

from summarizer.text.en import words as english
from summarizer.text.normalize import visible
from summarizer.text.words import Word, Words, collect

_FORMAT = r'-O "" -F "%m\t%H\n" -U "%m\t%H\n" -E ""'
# MeCab crashes on very long input, and is quadratic in a run of one script.
_CHUNK = 600

_CLASSES = {
    "名詞": "noun",
    "形容詞": "adjective",
    "形状詞": "adjective",
    "動詞": "verb",
    "副詞": "adverb",
    "代名詞": "pronoun",
    "接頭辞": "affix",
    "接尾辞": "affix",
    "助詞": "particle",
    "助動詞": "auxiliary",
    "記号": "symbol",
    "補助記号": "symbol",
    "空白": "symbol",
}
# UniDic has no class for IPAdic's 非自立 (こと, もの, ため, ...), so these go by lemma.
_DEPENDENT = {"事", "物", "為", "所", "筈", "訳", "内", "侭", "積もり", "時", "方", "無い"}
_LIGHT_VERBS = {"為る", "居る", "有る", "成る", "出来る", "言う", "因る", "於く", "つく"}

_lock = threading.Lock()  # a tagger shared between threads mixes up their results


@cache
def _tagger(output: str) -> fugashi.GenericTagger:
    folder = Path(unidic_lite.DICDIR)
    dictionary = shlex.join(["-r", str(folder / "mecabrc"), "-d", str(folder)])
    return fugashi.GenericTagger(f"{dictionary} {output}")


def _parse(text: str, output: str) -> str:
    if len(text) <= _CHUNK:
        with _lock:
            return _tagger(output).parse(text)
    parts = []
    start = 0
    while start < len(text):
        end = start + _CHUNK
        if end < len(text):  # cut between words where the text shows a place
            end = max(text.rfind(mark, end - 100, end) for mark in "、。, を") + 1 or end
        parts.append(_parse(text[start:end], output))
        start = end
    return "\n".join(filter(None, parts))


def words(folded: Iterable[str]) -> Words:
    return collect(map(tokens, folded), describe)


def tokens(folded: str) -> list[str]:
    """One line of MeCab's output for each morpheme."""
    parsed = _parse(folded, _FORMAT)
    return parsed.split("\n") if parsed else []


def count_morphemes(text: str) -> int:
    return len(_parse(visible(text), "-Owakati").split())


def fields(token: str) -> tuple[str, str, str, str, str]:
    """Surface, part of speech, its subclass, lemma, written base form. Unknown words lack two."""
    surface, _, entry = token.partition("\t")
    found = entry.split(",", 11)
    if len(found) > 10:
        return surface, found[0], found[1], found[7], found[10]
    return surface, found[0], found[1], "", ""


def describe(token: str) -> Word:
    surface, tag, subclass, lemma, base = fields(token)
    if surface.isascii():
        word = english.describe(surface)
        return Word(surface, word.term, "noun") if word.pos == "content" else word
    pos = _CLASSES.get(tag, "other")
    if pos == "symbol" and surface >= "\u3400" and surface.isalpha():
        pos = "noun"  # a rare kanji, such as 𠮷
    # The lemma of a name is its reading, and that of a loanword carries a gloss.
    term = (base if subclass == "固有名詞" else lemma.partition("-")[0]) or surface
    if term in _DEPENDENT or term in _LIGHT_VERBS or subclass == "助動詞語幹":
        pos = "dependent"
    return Word(surface, term, pos)
