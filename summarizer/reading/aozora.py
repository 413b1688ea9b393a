"""Aozora Bunko's notation: the works stay, and ruby, notes, legends and colophons go."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from summarizer.source import Role, Source
from summarizer.text.guess import guess

_LEGEND = re.compile(
    r"^-{10,}\n\s*[【《［]テキスト中に現れる記号について.{0,5000}?^-{10,}$", re.M | re.S
)
# Its first line, then fields, indented lines, dates, remarks and the closing words.
_COLOPHON = re.compile(
    r"^(?:底本：|［＃本文終わり］).*\n?(?:\n*+(?:[^\s、。：「]{1,12}：|[\u3000 ]{2}|※[^［]"
    r"|[\u3000 ]?\d{4}[年（(].{0,40}[行開正成新刷版]$|このファイルは、|.{0,20}青空文庫).*\n?)*",
    re.M,
)
_INSIDE = r"(?:[^［］\n]|［[^［］\n]*+］)*+"
_NOTE = re.compile(rf"［＃{_INSIDE}］")
_HEADING = re.compile(r"［＃(?:「.{0,200}?」は|ここから)?([大中小])見出し］")
_KANA = r"[ぁ-ゖァ-ヺーゝゞヽヾ・／＼″ \u3000]"
# In one pass, so that an escaped bracket is never taken for the notation itself.
_NOTATION = re.compile(
    rf"※［＃(?P<missing>{_INSIDE})］|［＃{_INSIDE}］"
    rf"|(?<=[^\s、。「『（ぁ-ん])《(?:{_KANA}|※［＃{_INSIDE}］)++》"
)
_MARKED_RUBY = re.compile(r"｜([^｜《》\n]++)《[^《》\n]*+》")
_KANA_RUBY = re.compile(r"([\u3400-\u9fff々]{1,8})《([ぁ-ゖー]+)》(?=([ぁ-ゖ]{0,3}))")
_ESCAPED = {
    "始め二重山括弧": "《",
    "終わり二重山括弧": "》",
    "始め角括弧": "［",
    "終わり角括弧": "］",
}
_ESCAPED |= {"縦線": "｜", "井げた": "＃", "米印": "※"}
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}

_Line = tuple[str, Role | None, int]  # None where the notation does not say


def is_aozora(text: str) -> bool:
    """Other texts use 《》 as quotation marks, so a pair of them is not enough."""
    if _LEGEND.search(text, 0, 10_000) or _NOTE.search(text):
        return True
    if "青空文庫" in text[-2000:] and _COLOPHON.search(text):
        return True
    return "《" in text and _has_readings(text)


def _has_readings(text: str) -> bool:
    """Whether 《》 often hold the dictionary's reading of the kanji before them."""
    from fugashi import Tagger

    tagger = Tagger()
    right = [
        reading.translate(_TO_KATAKANA)
        in "".join(word.feature.kana or "" for word in tagger(kanji + ending))
        for kanji, reading, ending in (
            each.groups() for each in islice(_KANA_RUBY.finditer(text), 50)
        )
    ]
    return 3 * sum(right) >= len(right) > 0


def read(text: str) -> Source:
    """One work, or several in a row."""
    lines: list[str] = []
    marked: dict[int, tuple[Role, int]] = {}
    length = 0
    for words, role, level in _lines(text):
        for line in ("", words, "") if role else (words,):
            if role and line:
                marked[length] = role, level
            if line or (lines and lines[-1]):  # one blank line is enough
                lines.append(line)
                length += len(line) + 1
    source = guess("\n".join(lines).rstrip("\n") + "\n")
    marks_headings = any(role == "heading" for role, _ in marked.values())
    blocks = []
    for block in source.blocks:
        is_guessed_heading = marks_headings and block.role in ("title", "heading")
        unmarked: tuple[Role, int] = (
            ("body", 0) if is_guessed_heading else (block.role, block.level)
        )
        role, level = marked.get(block.start, unmarked)
        blocks.append(block._replace(role=role, level=level))
    return replace(source, blocks=blocks)


def _lines(text: str) -> Iterator[_Line]:
    sizes = sorted(set(_HEADING.findall(text)), key="大中小".index)
    for work in _COLOPHON.split(text):
        if legend := _LEGEND.search(work, 0, 10_000):
            head = [_plain(line) for line in work[: legend.start()].split("\n") if line.strip()]
            for i, line in enumerate(head):  # the title, perhaps a subtitle, then the names
                yield line, None if len(head) > 6 else "author" if i else "title", 0
            work = work[legend.end() :]
        for line in work.split("\n"):
            heading, words = _HEADING.search(line), _plain(line)
            if heading and words and heading[1] in sizes:
                yield words, "heading", sizes.index(heading[1]) + 1
            else:
                yield words, None, 0
        yield "", None, 0


def _plain(line: str) -> str:
    line = _MARKED_RUBY.sub(r"\1", line)
    line = _NOTATION.sub(lambda mark: character(mark["missing"]) if mark["missing"] else "", line)
    return line.strip()


def character(note: str) -> str:
    """The character that Shift_JIS lacks and a note describes; ※ if it has no code."""
    if escaped := _ESCAPED.get(note.partition("、")[0]):
        return escaped
    if code := re.search(r"U\+(?!D[89A-F])([0-9A-F]{4,5})", note):
        return chr(int(code[1], 16))
    if code := re.search(r"(?<![\d-])([12])-([1-8]?\d|9[0-4])-([1-8]?\d|9[0-4])(?![\d-])", note):
        plane, row, cell = map(int, code.groups())  # of JIS X 0213
        encoded = b"\x8f" * (plane - 1) + bytes([0xA0 + row, 0xA0 + cell])
        return encoded.decode("euc_jis_2004", "ignore") or "※"
    small_kana = re.match("小書き[平片]仮名(.)", note)
    return small_kana[1] if small_kana else "※"
