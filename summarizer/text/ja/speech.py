"""How likely a spoken Japanese sentence is to end at a place where nobody wrote a stop."""

import re
from collections.abc import Iterator

from summarizer.text.normalize import JAPANESE

_POLITE = r"(?:ました|ませんでした|ません|でした|でしょう|ましょう|ください|ます|です)"
_POLITE_END = rf"{_POLITE}(?:か(?!ら|も|ど|と[思い])ね?|よね|[ねよ](?![ろるりくう]))?+"
_OPENER = (
    r"それで|それから|それでは|そして|では|じゃあ|でも|しかし|ただ|だから|なので|さて|まず|次に|続いて"
    r"|あと|ところで|ということで|というわけで|ちなみに|はい|え[ーっ]|あのー|とりあえず|とにかく"
)
# What carries a sentence on after a predicate. がんばる, しかし and のち only look like it.
_GOES_ON = (
    r"が(?!ん|っ)|けど|けれど|し(?!かし|っかり|ばらく|たが|かも)|ので|のに|の[はがをもか]|から|なら"
    r"|と(?!ても|ころ|もに|くに)|って|っけ|よう[にな]|ん|かも|かどうか|でしょ|[、，,をにへ]"
)
_CASUAL_END = r"[だたいるうん](?:よねえ?|よ|ねえ?)(?![うくりるっ])|かなあ?(?!り|い|ら)"
_PLACE = re.compile(
    rf"{_POLITE_END}|{_CASUAL_END}|けれども|けども?|ので|[たるいだ](?={_OPENER})"
    rf"|[ぁ-ん][てでただ](?=[^ぁ-ん])|(?<=[{JAPANESE}])(?=\s)"
)
# The first rule whose patterns match before and after the place gives its score.
_RULES = [
    (re.compile(f"(?:{before})$"), re.compile(after), score)
    for before, after, score in [
        ("[、，,]", "", -2),
        (f"{_POLITE_END}|{_CASUAL_END}", _OPENER, 3),
        ("", _GOES_ON, -4),
        ("(?:まず|次に|これ|それ|今|[はがをにでとも])ですね", "", -2),  # a filler
        (f"{_POLITE_END}|{_CASUAL_END}", "", 2),
        ("[んの]だ|^はい|^うん", "[^ぁ-ん]", 1),
        ("けれども|けども?|ので|から|[すた]が|[てで]", "", -1.5),
        ("[はがをにへともやのな]|という", "", -4),
        ("[うくぐすつぬぶむるただい]", _OPENER, 1),
        ("[うくぐすつぬぶむるただい]", "[^ぁ-ん]|[こそあ][のれこち]|[おご]", 0),
        ("[ぁ-ん]", "[ぁ-ん]", -3),
        ("[^ぁ-ん]", "[ぁ-んァ-ー]", -3),
    ]
]


def places(text: str) -> Iterator[int]:
    """Offsets worth scoring."""
    return (match.end() for match in _PLACE.finditer(text))


def score(before: str, after: str) -> float:
    """From -4, in mid-phrase, to 3."""
    matching = (s for left, right, s in _RULES if right.match(after) and left.search(before))
    return next(matching, -1)
