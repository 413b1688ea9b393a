"""Forms of a text for matching and for pasting. What is displayed is never normalised."""

import re
import unicodedata

# Kana, kanji, and the full-width and half-width forms: text that has no spaces between words.
JAPANESE = "\u3001-\u30ff\u3400-\u9fff\uf900-\ufaff\uff01-\uff9f\U00020000-\U0003ffff"

_JAPANESE = re.compile(f"[{JAPANESE}]")
# Controls, soft hyphens, zero-width marks, variation selectors and lone surrogates.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f\xad\u200b-\u200f\u2060\ufeff\ufe00-\ufe0f\ud800-\udfff"
    "\U000e0100-\U000e01ef]"
)
# The marks that folding may merge into the character before them: accents and voicing marks.
MARKS = "\u0300-\u036f\u3099\u309a\uff9e\uff9f"
# NFKC is quadratic in a run of such marks, so a long text is folded in pieces.
_PIECE = re.compile(f".{{1,200}}[{MARKS}]{{0,4}}", re.DOTALL)


def is_japanese(character: str) -> bool:
    return _JAPANESE.match(character) is not None


def unwrap(text: str) -> str:
    """Join hard-wrapped lines: with a space, but with nothing in Japanese or after a hyphen."""
    if (lines := text.splitlines()) == [text]:
        return text
    lines = [line for line in map(str.strip, lines) if line]
    parts = lines[:1]
    for line in lines[1:]:
        before = parts[-1]
        hyphenated = before[-1] == "-" and before[-2:-1].isalpha()
        tight = hyphenated or is_japanese(before[-1]) or is_japanese(line[0])
        if not tight and not before.isascii() and line[0] in "0123456789.,%":
            tight = is_japanese(before.rstrip("0123456789.,")[-1])  # a number cut in two
        parts += [line] if tight else [" ", line]
    return "".join(parts)


def visible(text: str) -> str:
    """The text on one line, without the characters that have no glyph."""
    return text if text.isprintable() else _INVISIBLE.sub("", unwrap(text))


def fold(text: str) -> str:
    """The form for matching: one line, with width and composition made uniform (NFKC)."""
    text = visible(text)
    if text.isascii():
        return text
    # With the commonest wide marks replaced, most sentences pass NFKC's quick check: 7× faster.
    text = text.replace("，", ",").replace("．", ".").replace("（", "(").replace("）", ")")
    if len(text) < 1000:
        return unicodedata.normalize("NFKC", text)
    return "".join(map(fold, _PIECE.findall(text)))
