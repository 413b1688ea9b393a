"""Characters that OCR takes for their look-alikes, told by their neighbours."""

import re

_KATAKANA = "ァ-ヺー"
_JAPANESE = f"ぁ-ゖ{_KATAKANA}々一-鿿"
_AS_KATAKANA = str.maketrans("卜力一二口工夕八才千", "トカーニロエタハオチ")
_FULL_WIDTH = str.maketrans(".,", "．，")

_RULES = (
    # No compound has one kanji in the middle of its katakana... but メモリ一ギガ and
    # マーケティング力アップ do, so 一, 二, 八, 千 and 力 need more than that.
    (re.compile(f"(?<=[{_KATAKANA}])[口夕](?=[{_KATAKANA}])"), _AS_KATAKANA),
    (re.compile(f"(?<=[{_KATAKANA}])[卜]|卜(?=[{_KATAKANA}])"), _AS_KATAKANA),
    (re.compile("[力二口工夕八才千](?=[ーッャュョァィゥェォン])"), _AS_KATAKANA),
    (re.compile(f"(?<=[{_JAPANESE}）」』])[.,](?![.A-Za-z])"), _FULL_WIDTH),
)


def mended(line: str) -> str:
    """Character for character, so that each keeps its box.

    >>> mended("プロンプ卜の力ードを使う.")
    'プロンプトのカードを使う．'
    """
    for pattern, table in _RULES:
        line = pattern.sub(lambda found, table=table: found[0].translate(table), line)
    return line
