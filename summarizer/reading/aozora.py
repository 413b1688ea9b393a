"""Aozora Bunko's notation: the work stays, and ruby, notes, legend and colophon go."""

import re

_LEGEND = re.compile(
    r"^-{10,}\n\s*[【《［]テキスト中に現れる記号について.{0,5000}?^-{10,}$", re.M | re.S
)
_COLOPHON = re.compile(r"^(?:底本：|［＃本文終わり］)", re.M)
_NOTE = re.compile(r"［＃(?:[^［］\n]|［[^［］\n]*］)*+］")
_MISSING_CHARACTER = re.compile(r"※［＃([^［］\n]*)］")
_HEADING = re.compile(r"^.*見出し(?:終わり)?］$", re.M)
_RUBY = re.compile(r"｜([^｜《》\n]*)《[^《》\n]*》|《[^《》\n]*》")
_KANA_RUBY = re.compile(r"[\u3400-\u9fff々]《[ぁ-ゖー]+》")


def is_aozora(text: str) -> bool:
    """Other texts use 《》 as quotation marks, so a pair of them is not enough."""
    if _LEGEND.search(text, 0, 10_000) or _NOTE.search(text):
        return True
    if "青空文庫" in text[-2000:] and _COLOPHON.search(text):
        return True
    readings = _KANA_RUBY.findall(text)
    return len(set(readings)) > 1 and len(readings) > 0.7 * text.count("《")


def clean(text: str) -> str:
    if legend := _LEGEND.search(text, 0, 10_000):
        # The title and the author, each as a heading.
        text = text[: legend.start()].strip().replace("\n", "\n\n") + "\n" + text[legend.end() :]
    text = _COLOPHON.split(text, maxsplit=1)[0]
    text = _HEADING.sub(r"\n\g<0>\n", text)
    text = _MISSING_CHARACTER.sub(lambda note: character(note[1]), text)
    text = _RUBY.sub(r"\1", _NOTE.sub("", text))
    text = re.sub("(?m)^\u3000+", "", text)  # a paragraph's indent
    return re.sub(r"\n{3,}", "\n\n", text).strip("\n") + "\n"


def character(note: str) -> str:
    """The character that Shift_JIS lacks and a note describes; ※ if it has no code."""
    if code := re.search(r"U\+([0-9A-F]{4,5})", note):
        return chr(int(code[1], 16))
    if code := re.search(r"(?<![\d-])([12])-([1-8]?\d|9[0-4])-([1-8]?\d|9[0-4])(?![\d-])", note):
        plane, row, cell = map(int, code.groups())  # of JIS X 0213
        encoded = b"\x8f" * (plane - 1) + bytes([0xA0 + row, 0xA0 + cell])
        return encoded.decode("euc_jis_2004", "ignore") or "※"
    small_kana = re.match("小書き[平片]仮名(.)", note)
    return small_kana[1] if small_kana else "※"
