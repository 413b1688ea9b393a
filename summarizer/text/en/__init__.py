"""English."""

from summarizer.text.en import phrases, rouge, words
from summarizer.text.rules import Rules

RULES = Rules(
    words=words.words,
    count_words=words.count_words,
    phrase_words=phrases.phrase_words,
    rouge_tokens=rouge.tokens,
    gram=4,
    spaced=True,
    tagged=False,
    parsed=False,
)
