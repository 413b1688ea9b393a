"""Japanese."""

from summarizer.text.ja import phrases, rouge, words
from summarizer.text.rules import Rules

RULES = Rules(
    words=words.words,
    count_words=words.count_morphemes,
    phrase_words=phrases.phrase_words,
    rouge_tokens=rouge.tokens,
    gram=2,
    spaced=False,
    tagged=True,
    parsed=True,
)
