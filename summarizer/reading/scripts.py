"""Raised and lowered text, fractions and symbol fonts, as characters that keep their meaning."""

import re
from functools import lru_cache

# fmt: off
_RAISED = dict(zip(
    "0123456789+-−–=()abcdefghijklmnoprstuvwxyzT∘",
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᵀ°", strict=True,
))
_LOWERED = dict(zip(
    "0123456789+-−–=()aehijklmnoprstuvx",
    "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True,
))
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}

# The Symbol font from 0x20 and from 0xA0, sixteen codes to a string. A space is no character.
_SYMBOL = {
    0x20: " !∀#∃%&∋()∗+,−./" "0123456789:;<=>?" "≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟ" "ΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_"
          "‾αβχδεφγηιϕκλμνο" "πθρστυϖωξψζ{|}∼",
    0xA0: "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓" "°±″≥×∝∂•÷≠≡≈…⏐⎯↵" "ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉" "∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓"
          "◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪" " ⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭",
}
# The dingbats that say something. Any other is a bullet.
_WINGDINGS = {
    0x20: " ✏✂", 0x28: "☎✆✉✉", 0x45: "☜☞☝☟", 0x4A: "☺😐☹", 0x6C: "●❍■□□❑❒⬧⧫◆❖",
    0x78: "⌧", 0x80: "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿", 0xA1: "○○○◉◎○▪☐", 0xAB: "★",
    0xD7: "◄➢▲▼", 0xDF: "←→↑↓↖↗↙↘←→↑↓↖↗↙↘⇦⇨⇧⇩⬄⇳", 0xFB: "✗✓☒☑",
}
_WINGDINGS_2 = {0x20: " ", 0x4F: "✗✓☒☑☒☒", 0x69: "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿", 0xA3: "☐"}
_WINGDINGS_3 = {0x20: " ←→↑↓", 0x66: "←→↑↓", 0x70: "▲▼△▽◀▶◁▷"}
# fmt: on
_PRIVATE = 0xF000  # where Windows keeps a symbol font's codes


def _table(rows: dict[int, str], otherwise: str) -> dict[int, str]:
    known = {at + i: glyph for at, row in rows.items() for i, glyph in enumerate(row)}
    codes = range(0x20, 0x100)
    return {base + code: known.get(code, otherwise) for code in codes for base in (0, _PRIVATE)}


_FONTS = {
    "symbol": _table(_SYMBOL, ""),
    "wingdings": _table(_WINGDINGS, "•"),
    "wingdings2": _table(_WINGDINGS_2, "•"),
    "wingdings3": _table(_WINGDINGS_3, "•"),
    "webdings": _table({0x20: " "}, "•"),
}
_PRIVATE_CODES = {
    font: {code: glyph for code, glyph in table.items() if code >= _PRIVATE}
    for font, table in _FONTS.items()
}
_FONT_NAME = re.compile(r"(?:[A-Z]{6}\+)?(symbol|w(?:ing|eb)dings(?: ?[23])?)(?:MT|-\w+)?", re.I)


@lru_cache(256)
def symbol_font(name: str) -> str | None:
    """Which symbol font a font's name means, if any.

    >>> symbol_font("ABCDEF+SymbolMT"), symbol_font("Wingdings 2"), symbol_font("Segoe UI Symbol")
    ('symbol', 'wingdings2', None)
    """
    match = _FONT_NAME.fullmatch(name)
    return match[1].lower().replace(" ", "") if match else None


def symbols(text: str, font: str = "Symbol", private_only: bool = False) -> str:
    """What a font draws for a text. `private_only` is for text that is otherwise decoded.

    >>> symbols("m"), symbols("5 \uf06dm", private_only=True), symbols("\uf0e0", "Wingdings")
    ('μ', '5 μm', '→')
    """
    table = (_PRIVATE_CODES if private_only else _FONTS).get(symbol_font(font) or "")
    return text.translate(table) if table else text


def superscript(text: str) -> str:
    """
    >>> superscript("-6"), superscript("0.5")
    ('⁻⁶', '^(0.5)')
    """
    return text if _ALREADY_RAISED.fullmatch(text) else _shifted(text, _RAISED, "^")


def subscript(text: str) -> str:
    """
    >>> subscript("2"), subscript("eff")
    ('₂', '_(eff)')
    """
    return _shifted(text, _LOWERED, "_")


def _shifted(text: str, forms: dict[str, str], sign: str) -> str:
    core = text.strip()
    plain = core.translate(_NARROW).replace(" ", "")
    if all(character in forms for character in plain):
        return text.replace(core, "".join(forms[character] for character in plain))
    return text.replace(core, f"{sign}({core})")


def fraction(numerator: str, denominator: str, before: str = "") -> str:
    """On one line. `before` is the text that it follows.

    >>> fraction("a+b", "2"), fraction("1", "2", before="3")
    ('(a+b)/2', ' 1/2')
    """
    gap = " " if re.fullmatch(r"[A-Za-z\d]", before[-1:]) else ""
    return f"{gap}{grouped(numerator)}/{grouped(denominator)}"


def grouped(formula: str) -> str:
    """In brackets, unless it is one number or one name."""
    formula = formula.strip()
    return formula if _ONE_TERM.fullmatch(formula) else f"({formula})"


_ONE_TERM = re.compile(r"[\d.,]+|[^\W\d]\w*|.?|\([^()]*\)")
_ALREADY_RAISED = re.compile(r"[\s®©™℠°′″'’+]*[®©™℠°′″'’]\s*|\s*")
_ORDINAL = re.compile(r"st|nd|rd|th|er|re|e|ème", re.I)
_NUMBERS = r"\d{1,3}[a-z]?(?:\s*[-–—−~〜,、;]\s*\d{1,3}[a-z]?)*"
_SIGNS = "*∗⋆†‡§¶※#"
_PLAIN_NOTE = re.compile(
    rf"(?:[\[(〔]?(?:[{_SIGNS}]+|注釈?|脚注|[Nn]ote|訳注)?\s*(?:{_NUMBERS})?[\])〕][\s,、–-]*)+"
    rf"|\[[^\[\]]{{1,30}}\]|[a-z]\)|(?:(?:[{_SIGNS}]+|注)\s*(?:{_NUMBERS})?,?)+|[,、]"
)
_BARE_NOTE = re.compile(rf"(?:{_NUMBERS}|[a-z](?:,[a-z])*|[ivx]+)[,{_SIGNS}]*")
_UNIT = (
    r"(?:[kcdmnμµ]?m|[mμµn]?s|sec|min|ft|in|yd|mi|Hz|[km]?g|mol|px|sin|cos|tan|log|ln|chi"
    r"|(?:kilo|centi|milli)?met(?:er|re)s?|feet|inch(?:es)?|miles?|pixels?)"
)
_YEAR = r"(?:1[89]|20)\d\d"
# What takes a power: a number but for a year or a name's end, a unit, a variable, or a formula.
_BASE = re.compile(
    rf"(?:(?<![A-Za-z\d.])(?<![A-Za-z]-)(?<!\d,(?=\d{{3}}$))(?!{_YEAR}$)[\d.]*\d"
    rf"|(?<![A-Za-z'’.])(?:{_UNIT}|[A-Za-zΑ-ω\U0001d400-\U0001d7cb])[₀-ₜᵢⱼ]*"
    r"|\d[a-z]{1,2}|=\s?[a-z]{2}|[㎜㎝㎞]|メートル"
    r"|\((?:\w{1,3}\s?[-+−×*/]\s?)+\w{1,3}\))$"
)
_NUMBERED_THING = re.compile(r"(?:Fig(?:ure|\.)?|Table|Section|Chapter|図|表)\s?[\d.]+$")
_ELEMENT = re.compile(r"(?:[CHNOPSFIKU]|Cs|Sr|Co|Pu|Tc|Xe|He|Ra|Rn|Pb|Na|Ca|Fe|Ga)(?![a-z])")
_STARTS_SENTENCE = re.compile(r"(?:I|He) [a-z]")
_LONGEST_SCRIPT = 12
_CONTEXT = 40


def is_note_mark(before: str, text: str, after: str = "") -> bool:
    """Whether raised `text` cites a note or a source. An exponent needs something to raise."""
    mark, before = text.strip().translate(_NARROW), before[-_CONTEXT:].translate(_NARROW)
    has_base = bool(_BASE.search(before)) and not _NUMBERED_THING.search(before)
    if _PLAIN_NOTE.fullmatch(mark):
        starred_variable = mark in "*∗" and has_base and before[-1].isalpha()
        return bool(mark) and not starred_variable
    if _is_numerator(mark, after) or not _BARE_NOTE.fullmatch(mark):
        return False
    starts_word = not before[-1:].isalnum() or not before[-1].isascii()
    before_element = _ELEMENT.match(after) and not _STARTS_SENTENCE.match(after)
    if mark.isdigit() and starts_word and before[-1:] != "." and before_element:
        return False  # an isotope
    several = mark[0].isdigit() and not mark.isalnum()
    return several or not has_base


def _is_numerator(mark: str, after: str) -> bool:
    return mark.isdigit() and re.match(r"[/⁄](?:[\d₀-₉]|$)", after) is not None


def raised(before: str, text: str, after: str = "") -> str:
    """What to write for raised `text`, given its line so far and what follows it.

    >>> [raised(*case) for case in [("10", "6"), ("rose.", "7–9"), ("the 2", "nd")]]
    ['⁶', '', 'nd']
    """
    mark = text.strip()
    if before[-1:].isdigit() and _ORDINAL.fullmatch(mark):
        return text
    if mark in ("TM", "SM"):
        return text.replace("TM", "™").replace("SM", "℠")
    if mark in ("o", "O", "0") and re.match(r"[CF]\b", after):
        return "°"
    if _is_numerator(mark, after) and before[-1:].isdigit() and not before.endswith("10"):
        return " " + superscript(text)  # 1 ¹/₂ has no power in it
    if is_note_mark(before, text, after):
        joins_words = after[:1].isascii() and after[:1].isalnum() and before[-1:].isascii()
        spaced = text != mark or joins_words
        return " " if spaced and before[-1:].strip() and after[:1].isalnum() else ""
    return text if _is_prose(mark) or mark in ("*", "∗") else superscript(text)


def lowered(text: str) -> str:
    """What to write for lowered text."""
    return text if _is_prose(text.strip()) else subscript(text)


def _is_prose(text: str) -> bool:
    """Words or punctuation that were shifted only for their looks, or by accident."""
    return len(text) > _LONGEST_SCRIPT or not re.search(r"[\w+−–∘-]", text)
