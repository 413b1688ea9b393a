"""What a line's own characters say of it, where the file says nothing."""

import re
from collections.abc import Iterable

from summarizer.reading.office.paragraph import Paragraph, width
from summarizer.text.lines import ends_in_stop

_BULLET = re.compile(
    r"(?:[・･•●○〇◯◎■□◆◇▪▫▶►▸➢➤✓✔‣◦·❖⧫⬧\uf020-\uf0ff](?![・･●○〇◯])|[-–*＊o](?=\s))\s*(?=\S)"
)
_COUNTER = r"[0-9０-９]{1,3}"
_NUMBER = re.compile(
    rf"第\s*[\d一二三四五六七八九十百]+\s*(?:[編部章節款条回]|(?=[\s.．]))"
    rf"|(?:Chapter|Part|Section|Article|Appendix|Annex) (?:\d+|[IVX]+|[A-Z])\b"
    rf"|{_COUNTER}(?:[.．\-－]{_COUNTER})+(?:[.．]|(?=\s|[^\d\s%％倍万億年月人件a-z]))"
    rf"|{_COUNTER}(?:[.．)）、](?!\d)|(?=\s+[^\da-z\s]))"
    rf"|[(（](?:{_COUNTER}|[a-zア-ン]|[ivx]+)[)）]|[①-⑳]|[Ⅰ-Ⅻ]|[IVX]+[.．](?!\d)|[a-zA-Z][.)]\s|[ア-ン][.．)）\s]"
)
_UNFINISHED = re.compile(
    r"(?:[,，、(（「/&]|[^\W\dぁ-ん][のをにはがとでへやも]|(?<!も)の|[ぁ-ん][をにがへ]|して|され|から|より|ため|ので|および|及び|または|又は"
    r"|\b(?:the|an?|of|to|and|or|in|for|with|by|on|that|is|are|from|as))$"
)
_FINISHED = re.compile(r"(?:こと|もの|ます|です|ない|[するただ)）」※])$")
_CANNOT_START = re.compile(
    r"[a-z]+\b(?![.:/)(@_])|[,，、。．)）」をんっゃゅょー]|[のがにはでと][^\W\dぁ-ん]"
)
_LABELLED = re.compile(
    r"[^\s:：、。]{1,12}(?:\s\S{1,12})?\s*(?:：|:(?!\d))|[【＜<※→⇒]|https?:|www\."
)
_SHORTEST_SENTENCE, _LONGEST_PHRASE = 20, 120
_FULL_LINE = 56


def take_bullet(paragraph: Paragraph) -> None:
    """A typed bullet or number makes a list item too. The bullet goes, and the number stays."""
    if bullet := _BULLET.match(paragraph.text):
        paragraph.drop(bullet.end())
        paragraph.marker = paragraph.marker or bullet[0].strip()
    elif not paragraph.marker and (number := _NUMBER.match(paragraph.text)):
        paragraph.marker = number_shape(number[0])


def number_shape(number: str) -> str:
    """What the numbers of one level have in common.

    >>> [number_shape(n) for n in ("2.1", "３．４．", "第三章", "(ｳ)", "④")]
    ['1.1', '1.1', '第1章', '(a)', '①']
    """
    shape = re.sub(r"[\d一二三四五六七八九十百]+", "1", re.sub(r"\s", "", number))
    shape = re.sub(r"\b[a-zA-Zア-ンｱ-ﾝ]\b", "a", re.sub(r"\b[IVX]+\b|[Ⅰ-Ⅻ]", "I", shape))
    return re.sub("[①-⑳]", "①", shape.translate(str.maketrans("．（）－-", ".().."))).rstrip(".")


def is_prose(text: str) -> bool:
    """A sentence, or too long to be a label or a value."""
    if len(text) < _SHORTEST_SENTENCE // 2:
        return False
    return width(text) > (_SHORTEST_SENTENCE if ends_in_stop(text) else _LONGEST_PHRASE)


def is_unfinished(text: str) -> bool:
    return _UNFINISHED.search(text[-12:]) is not None


def starts_anew(text: str) -> bool:
    return bool(_BULLET.match(text) or _NUMBER.match(text) or _LABELLED.match(text))


def goes_on(line: Paragraph, following: Paragraph) -> bool:
    """Whether Enter, or a line break, was typed in the middle of a sentence."""
    if line.role or following.role or following.marker or line.boxed != following.boxed:
        return False
    end = line.text[-_LONGEST_PHRASE:]
    if ends_in_stop(end) or end[-1] in ":：" or starts_anew(following.text):
        return False
    if line.look[:2] != following.look[:2] or "\t" in end or line.is_full:
        return False
    cut_off = is_unfinished(end) or bool(_CANNOT_START.match(following.text))
    full = width(end) >= _FULL_LINE
    if cut_off:
        return following.broken or full or ends_in_stop(following.text)
    if not full or line.marker or _FINISHED.search(end[-3:]):
        return False
    if following.broken:
        return is_prose(following.text)
    # Typed line by line, a Japanese sentence can be cut anywhere, even inside a word.
    return "、" in end and "。" in following.text and width(following.text) <= 2 * _FULL_LINE


def joined(lines: Iterable[Paragraph]) -> list[Paragraph]:
    """The lines, with each one that goes on from the last joined to it."""
    whole: list[Paragraph] = []
    for line in lines:
        if whole and goes_on(whole[-1], line):
            whole[-1].extend(line)
        else:
            whole.append(line)
    return whole
