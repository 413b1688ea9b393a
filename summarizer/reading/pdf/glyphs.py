"""A page's glyphs, from PDFium, gathered into lines of the characters that were typed."""

import ctypes
import math
import re
import unicodedata
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pypdfium2 as pdfium
from pypdfium2 import raw

from summarizer.arrays import Floats
from summarizer.reading.pdf.lines import Line, Page, body_size, join_level
from summarizer.text.normalize import JAPANESE, is_japanese

# A font draws 長 and the radical ⻑ with one glyph, and the PDF may name either. So too for
# ligatures and for the punctuation of vertical text.
_DRAWN = {
    "⼾⿊⺟⺠⻁⻄⻑⻘⻝⻣⻤⻨⻩⻫⻭⻯⻲": "戸黒母民虎西長青食骨鬼麦黄斉歯竜亀",
    "︐︑︒︓︔︕︖︙︰︱": "，、。：；！？…‥―",
    "︵︶︷︸︹︺︻︼︽︾︿﹀﹁﹂﹃﹄﹇﹈": "（）｛｝〔〕【】《》〈〉「」『』［］",
}
_TYPED = {
    code: unicodedata.normalize("NFKC", chr(code))
    for code in (0xA0, *range(0x2F00, 0x2FD6), *range(0xFB00, 0xFB07))
} | {ord(a): b for pair in _DRAWN.items() for a, b in zip(*pair, strict=True)}
_HYPHEN = 2  # PDFium's code for one at the end of a line
_RUBY = re.compile(r"[ぁ-ヿ•●﹅﹆\s]+")
_SPREAD = re.compile(f"(?<=[{JAPANESE}]) (?=[{JAPANESE}])")
_NOTE_MARK = re.compile(r"[\d*†‡,)\s]+")
_BOLD = re.compile(rb"bold|black|heavy|-W[6-9]|CMBX", re.I)


def read_page(page: pdfium.PdfPage, text: pdfium.PdfTextPage, from_browser: bool) -> Page:
    indices, characters, boxes, guessed = _glyphs(text.raw)
    if not indices:
        return Page([], 0, 0)
    turns = _direction(boxes)
    boxes, paper = _turn(boxes, turns), _turn(np.array([page.get_bbox()]), turns)[0]
    left, bottom, right, top = boxes.T
    middle, height = -(top + bottom) / 2, top - bottom
    if from_browser and not turns:
        # Word processors set a gap between kanji and Latin letters. In a browser's PDF, a gap
        # wider than those around it was typed.
        gaps = left[1:] - right[:-1]
        for i in guessed:
            around = max(0, np.median(gaps[max(0, i - 3) : i + 4]))
            if gaps[i] - around > 0.12 * height[i] and characters[i] not in "、。，．":
                characters[i] += " "
    # A piece ends at a gap, or where the height or level of the glyphs changes.
    near = 0.6 * height[1:]
    breaks = (left[1:] - right[:-1] > near) | (right[1:] < left[:-1] - near)
    breaks |= np.abs(np.diff(middle)) + np.abs(np.diff(height)) > 0.2 * height[1:]
    pieces = []
    for start, end in pairwise([0, *(np.flatnonzero(breaks) + 1).tolist(), len(indices)]):
        typed = "".join(characters[start:end]).translate(_TYPED)
        typed = typed.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        size, bold = _font(text.raw, indices[(start + end) // 2])
        bold = bold and all(_font(text.raw, indices[i])[1] for i in (start, end - 1))
        place = float(left[start]), float(right[end - 1]), float(middle[start])
        pieces.append(Line(typed, *place, size or float(height[start]) or 1, bold))
    lines = _without_annotations(pieces)
    if turns == 1:
        lines = _within_vertical_text(lines, paper[0], paper[2])
    return Page(lines, -paper[3], -paper[1])


def _glyphs(text: object) -> tuple[list[int], list[str], Floats, list[int]]:
    """Each visible glyph's index, its character with any space after it, and its box.

    Last, the glyphs after which PDFium guessed a space next to Japanese. It does so at any gap.
    """
    indices: list[int] = []
    characters: list[str] = []
    boxes, guessed = [], []
    box, space = raw.FS_RECTF(), None
    for index in range(raw.FPDFText_CountChars(text)):
        code = raw.FPDFText_GetUnicode(text, index)
        character = "-" if code == _HYPHEN else chr(code) if code < 0x110000 else "\ufffd"
        if character.isspace():
            if character not in "\r\n":
                space = index, character
            continue
        if space and characters:
            japanese = is_japanese(character.translate(_TYPED)[0]) or is_japanese(
                characters[-1].translate(_TYPED)[0]
            )
            if japanese and raw.FPDFText_IsGenerated(text, space[0]):
                guessed.append(len(characters) - 1)
            else:
                characters[-1] += space[1]
        space = None
        raw.FPDFText_GetLooseCharBox(text, index, box)
        indices.append(index)
        characters.append(character if character >= " " else "\ufffd")
        boxes.append((box.left, box.bottom, box.right, box.top))
    return indices, characters, np.array(boxes), guessed


def _direction(boxes: Floats) -> int:
    """The way most of the text runs: 0 right, 1 down, 2 left or 3 up."""
    dx, dy = np.diff(boxes[:, :2] + boxes[:, 2:], axis=0).T
    ways = np.where(np.abs(dx) >= np.abs(dy), np.where(dx >= 0, 0, 2), np.where(dy < 0, 1, 3))
    return int(np.bincount(ways, minlength=1).argmax())


def _turn(boxes: Floats, quarters: int) -> Floats:
    """Turn (left, bottom, right, top) anticlockwise."""
    for _ in range(quarters):
        boxes = boxes[:, [3, 0, 1, 2]] * [-1, 1, -1, 1]
    return boxes


def _font(text: object, index: int) -> tuple[float, bool]:
    """A glyph's size on the paper, and whether it is bold."""
    matrix, name = raw.FS_MATRIX(), ctypes.create_string_buffer(128)
    raw.FPDFText_GetMatrix(text, index, matrix)
    raw.FPDFText_GetFontInfo(text, index, name, len(name), None)
    size = abs(raw.FPDFText_GetFontSize(text, index)) * math.hypot(matrix.c, matrix.d)
    return size, _BOLD.search(name.value) is not None


def _without_annotations(pieces: list[Line]) -> list[Line]:
    """Lines without ruby, and without the raised number that points to a footnote."""
    body = body_size(pieces) or 1
    kept: list[Line] = []
    under_ruby: set[int] = set()
    for piece in pieces:
        last = kept[-1] if kept else piece
        raised = piece.size < 0.87 * last.size and 0 < last.y - piece.y < 0.7 * last.size
        if piece.size < 0.66 * body and _RUBY.fullmatch(piece.text):
            under_ruby.update(round(piece.y / body) + step for step in (0, 1, 2))
        elif raised and last.text[-1] in ".,。、．，”" and _NOTE_MARK.fullmatch(piece.text):
            space = " " if piece.text[-1] == " " else ""
            kept[-1] = replace(last, text=last.text + space, right=piece.right)
        else:
            kept.append(piece)
    # A long reading spreads the characters below it apart.
    return [
        replace(line, text=_SPREAD.sub("", line.text))
        if round(line.y / body) in under_ruby
        else line
        for line in join_level(kept, widest_gap=1.2)
    ]


def _within_vertical_text(lines: list[Line], start: float, end: float) -> list[Line]:
    """Running heads and page numbers lie across vertical text, beyond the ends of its lines."""
    longest = max((line.width for line in lines), default=0)
    long = [line for line in lines if line.width >= 0.6 * longest]
    margin = 0.2 * (end - start)
    first = min([start + margin, *(line.left + 0.3 * line.size for line in long)])
    last = max([end - margin, *(line.right - 0.3 * line.size for line in long)])
    return [line for line in lines if line.right > first and line.left < last]
