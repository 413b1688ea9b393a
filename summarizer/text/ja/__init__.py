"""Japanese."""

import re
from pathlib import Path

from summarizer.text.ja import phrases, rouge, words
from summarizer.text.rules import Rules

_FILLERS = re.compile(
    r"(?:(?<![ぁ-ん])|(?<=[はがをにでもとて]))"
    r"(?:えー+っ?と?|ええと|えっとー?|あのー+|そのー+|うーんと?)[、，, ]?"
    r"|(?<![^、，,。 ])(?:あの|まあ|まぁ|あー+|んー+|なんか)[、，,]"
    r"|^(?:(?:はい|ええ|じゃあ|では|それでは|さて)[、，,])+|^(?:では|じゃあ)(?=[一-龠])"
)

RULES = Rules(
    words=words.words,
    count_words=words.count_morphemes,
    phrase_words=phrases.phrase_words,
    rouge_tokens=rouge.tokens,
    cues=Path(__file__).with_name("cues.toml"),
    facets=None,
    fillers=_FILLERS,
    same=re.compile("同([ァ-ヶー]+|[一-龠]{1,3})"),
    gram=2,
    spaced=False,
    tagged=True,
    parsed=True,
)
