"""GiNZA: the dependency parser for Japanese, and the chiVe word vectors that come with it."""

import threading
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from summarizer.errors import SummarizerError
from summarizer.extras import load_once, progress, require
from summarizer.text.alignment import word_spans
from summarizer.text.language import LANGUAGES
from summarizer.text.normalize import fold
from summarizer.text.words import Word

MAX_CHARS = 100_000
_PIECE = 1000  # Sudachi refuses long input, and GiNZA is quadratic in it
_BATCH = 32
_CONTENT = {"NOUN", "PROPN", "NUM", "VERB", "ADJ", "ADV"}

_lock = threading.Lock()  # Sudachi's tokenizer serves one thread at a time


class Token(NamedTuple):
    """`start` is an offset in the text as it was typed, and `head` an index among its tokens."""

    start: int
    term: str
    head: int
    is_content: bool
    opens_bunsetsu: bool


@load_once
def _load(name: str) -> Any:
    import spacy

    return spacy.load(name, exclude=["compound_splitter"])


def _ginza() -> Any:
    return _load("ja_ginza")


def chive() -> Any:
    """spaCy's table of vectors, whose keys are normal forms."""
    return _ginza().vocab.vectors


def normal_form(word: str) -> str:
    """Sudachi's standard spelling of a word: 附属 → 付属, シュミレーション → シミュレーション."""
    sudachi = _ginza().tokenizer.tokenizer
    with _lock:
        return "".join(part.normalized_form() for part in sudachi.tokenize(word[:_PIECE]))


def parse(texts: Sequence[str], language: str, name: str) -> list[list[Token]]:
    """The tokens of each sentence. `name` is the unit or similarity that asks for them."""
    require("semantic")
    if not LANGUAGES[language].parsed:
        raise SummarizerError("japanese_only", name=name)
    folded = [fold(text) for text in texts]
    if (chars := sum(map(len, folded))) > MAX_CHARS:
        raise SummarizerError("too_long_to_parse", name=name, chars=chars, limit=MAX_CHARS)
    pieces = [[text[i : i + _PIECE] for i in range(0, len(text), _PIECE)] for text in folded]
    # Finding names keeps each in one bunsetsu. It changes no dependency, and doubles the work.
    skipped = [] if name == "bunsetsu" else ["ner"]
    parsed = _parse_pieces([piece for of_text in pieces for piece in of_text], skipped)
    return [
        _tokens(text, [next(parsed) for _ in of_text])
        for text, of_text in zip(texts, pieces, strict=True)
    ]


def _parse_pieces(pieces: list[str], skipped: list[str]) -> Iterator[Any]:
    ginza = _ginza()
    for first in progress(range(0, len(pieces), _BATCH), "Parsing"):
        with _lock:
            batch = list(ginza.pipe(pieces[first : first + _BATCH], disable=skipped))
        yield from batch


def _tokens(text: str, pieces: list[Any]) -> list[Token]:
    from ginza import bunsetu_bi_labels

    if not any(piece.text.strip() for piece in pieces):
        return []
    words = [Word(token.text.replace(" ", ""), "", "") for piece in pieces for token in piece]
    spans = word_spans(text, words)
    tokens: list[Token] = []
    for piece in pieces:
        first = len(tokens)
        for token, label in zip(piece, bunsetu_bi_labels(piece), strict=True):
            # "fixed" marks the verbs and nouns of set phrases such as ている and について.
            content = token.pos_ in _CONTENT and token.dep_ != "fixed" and not token.is_space
            start = spans[len(tokens)][0]
            tokens.append(Token(start, token.norm_, first + token.head.i, content, label == "B"))
    return tokens
