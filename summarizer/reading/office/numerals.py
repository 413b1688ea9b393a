"""A list's counter in each of Word's number formats (ECMA-376 part 1, 17.18.59)."""

import unicodedata
from string import ascii_lowercase

_AIUEO = "ｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜｦﾝ"
_IROHA = "ｲﾛﾊﾆﾎﾍﾄﾁﾘﾇﾙｦﾜｶﾖﾀﾚｿﾂﾈﾅﾗﾑｳヰﾉｵｸﾔﾏｹﾌｺｴﾃｱｻｷﾕﾒﾐｼヱﾋﾓｾｽﾝ"
_KANJI = "〇一二三四五六七八九"
# After its last sign, a series goes on in digits.
_SERIES = {
    "aiueo": _AIUEO,
    "aiueoFullWidth": unicodedata.normalize("NFKC", _AIUEO),
    "iroha": _IROHA,
    "irohaFullWidth": unicodedata.normalize("NFKC", _IROHA),
    "decimalEnclosedCircle": "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳",
    "decimalEnclosedCircleChinese": "①②③④⑤⑥⑦⑧⑨⑩",
    "decimalEnclosedParen": "⑴⑵⑶⑷⑸⑹⑺⑻⑼⑽⑾⑿⒀⒁⒂⒃⒄⒅⒆⒇",
    "ideographTraditional": "甲乙丙丁戊己庚辛壬癸",
    "ideographZodiac": "子丑寅卯辰巳午未申酉戌亥",
}
_DIGITS = {
    "decimalFullWidth": "０１２３４５６７８９",
    "decimalFullWidth2": "０１２３４５６７８９",
    "ideographDigital": _KANJI,
}
_ROMAN = {
    **{1000: "m", 900: "cm", 500: "d", 400: "cd", 100: "c", 90: "xc", 50: "l", 40: "xl"},
    **{10: "x", 9: "ix", 5: "v", 4: "iv", 1: "i"},
}


def numeral(number: int, format: str) -> str:
    """
    >>> [numeral(14, f) for f in ("upperRoman", "lowerLetter", "japaneseCounting", "ordinal")]
    ['XIV', 'n', '十四', '14th']
    """
    if format == "none":
        return ""
    if format in _DIGITS:
        return str(number).translate(str.maketrans("0123456789", _DIGITS[format]))
    if not 0 < number < 4000:
        return str(number)
    if number <= len(_SERIES.get(format, "")):
        return _SERIES[format][number - 1]
    match format:
        case "upperLetter" | "upperRoman":
            return numeral(number, format.replace("upper", "lower")).upper()
        case "lowerLetter":
            rounds, letter = divmod(number - 1, 26)
            return ascii_lowercase[letter] * (rounds + 1)
        case "lowerRoman":
            return _roman(number)
        case "japaneseCounting" | "chineseCounting" | "taiwaneseCounting":
            return _kanji(number)
        case "decimalZero":
            return f"{number:02}"
        case "ordinal":
            ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
            return f"{number}{'th' if 10 < number % 100 < 14 else ending}"
    return str(number)


def _roman(number: int) -> str:
    text = ""
    for value, letters in _ROMAN.items():
        times, number = divmod(number, value)
        text += letters * times
    return text


def _kanji(number: int) -> str:
    text = ""
    for value, unit in (1000, "千"), (100, "百"), (10, "十"):
        times, number = divmod(number, value)
        if times:
            text += _KANJI[times] * (times > 1) + unit
    return text + _KANJI[number] * (number > 0)
