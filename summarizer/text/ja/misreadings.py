"""Characters that OCR takes for their look-alikes, told by their neighbours."""

import re

_KATAKANA, _KANJI = "ァ-ヺー", "々一-鿿"
_AS_KATAKANA = str.maketrans("卜力二口工夕八才千べぺ", "トカニロエタハオチベペ")
_AS_KANJI = str.maketrans("ーカロ", "一力口")
_FULL_WIDTH = str.maketrans(".,", "．，")
_BRACKETS = str.maketrans("()", "（）")

_RULES = (
    # Few words have these kanji beside katakana. Many have the others: マーケティング力アップ.
    (
        re.compile(f"(?<=[{_KATAKANA}])(?:卜|[口夕](?=[{_KATAKANA}]))|卜(?=[{_KATAKANA}])"),
        _AS_KATAKANA,
    ),
    (re.compile(f"(?<=ー)夕|(?<![述調比並食選学])[べぺ](?=[{_KATAKANA}])"), _AS_KATAKANA),
    (re.compile("ヘ(?=[のとはも])"), str.maketrans("ヘ", "へ")),  # the particle
    # No word begins with what follows here.
    (re.compile(f"[力二口工夕八才千](?=[ーッャュョァィゥェォン](?![{_KANJI}]))"), _AS_KATAKANA),
    # A long vowel follows no kanji, and one katakana alone is no word, but for 三カ月 and 五カ国.
    (re.compile(f"(?<=[{_KANJI}])(?:ー|[カロ](?=[ぁ-ゖ、。，．]))"), _AS_KANJI),
    (re.compile("(?<=[入出能努協])カ(?![ーッメタテウ])"), _AS_KANJI),  # but not 高性能カメラ
    # Brackets come in either width, even the two of a pair.
    (re.compile(f"^.*[ぁ-ゖ{_KANJI}].*"), _BRACKETS),
    # A stop after Japanese, unless a file's extension follows.
    (re.compile(f"(?<=[ぁ-ゖ{_KATAKANA}{_KANJI}）」』])[.,](?![.a-z])"), _FULL_WIDTH),
)


def mended(line: str) -> str:
    """Character for character, so that each keeps its box.

    >>> mended("プロンプ卜の出カを使う.")
    'プロンプトの出力を使う．'
    """
    for pattern, table in _RULES:
        for found in pattern.finditer(line):
            line = line[: found.start()] + found[0].translate(table) + line[found.end() :]
    return line
