"""Numbers in Japanese: 3万5000, 三万五千, 二〇二四, 1.5億, 三割."""

import re
from decimal import Decimal

_DIGITS = str.maketrans("〇零一二三四五六七八九", "00123456789")
_SMALL = {"十": 10, "百": 100, "千": 1000}
_LARGE = {"万": 10**4, "億": 10**8, "兆": 10**12}

_FIGURES = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?"
_GROUP = rf"(?:{_FIGURES}|[〇零一二三四五六七八九]+)"
# Either a unit or a kanji digit must be there: plain figures belong to no language.
PATTERN = (
    rf"(?:(?:{_FIGURES} ?|[一二三四五六七八九])?[十百千][万億兆]?|{_GROUP} ?[万億兆]){{1,16}}"
    rf"{_GROUP}?割?|{_GROUP}割|[〇零一二三四五六七八九]+"
)
ROUGHLY_BEFORE = r"約|およそ|おおよそ|ほぼ|概ね|おおむね"
ROUGHLY_AFTER = r"\D{0,3}?(?:程度|ほど|前後|余|あまり|近く|くらい|ぐらい|以上|超|を超|強|弱)"

# Words that are written with a numeral and count nothing.
_IDIOMS = re.compile(
    "十分(?![間後前])|十字|四角|三角|四季|四半期|二重|二次|三次|二値|二項|二者|二分|三者|千葉|九州|四国"
    "|三重|八百屋|百貨|百科|五輪|七夕|零細|千差|三菱|三井|三田|八王子|六本木|千代田|五十音|二酸化"
)
_PART = re.compile(r"[\d.]+|[十百千万億兆]")


def value(written: str) -> Decimal:
    """
    >>> [int(value(n)) for n in ("3万5,000", "三万五千", "二〇二四", "1.5億", "三割")]
    [35000, 35000, 2024, 150000000, 30]
    """
    total = group = digits = Decimal(0)
    for part in _PART.findall(written.translate(_DIGITS).replace(",", "")):
        if part in _LARGE:
            total += (group + digits) * _LARGE[part]
            group = digits = Decimal(0)
        elif part in _SMALL:
            group += (digits or 1) * _SMALL[part]
            digits = Decimal(0)
        else:
            digits = Decimal(part)
    return (total + group + digits) * (10 if written.endswith("割") else 1)


def counts(text: str, start: int, end: int) -> bool:
    """Whether a numeral surely states a quantity: those in 一般, 十分, 数十 and 第三者 do not."""
    vague = text[start - 1 : start] in ("数", "何", "幾")
    return text[start:end] != "一" and not vague and not _IDIOMS.match(text, start)
