"""How likely a spoken English sentence is to end at a place where nobody wrote a stop."""

import re
from collections.abc import Iterator

from summarizer.text.en.words import opens_sentence

# Words that ask for more, and words that hang on what came before.
_NEVER_LAST = re.compile(
    "a|an|the|my|your|our|their|his|its|this|these|those|every|each|some|any|no|another|of|to|in"
    "|on|at|for|with|from|by|into|about|than|as|and|or|but|so|because|if|when|while|whether|which"
    "|who|whose|where|what|how|why|that|i|we|they|he|she|am|is|are|was|were|be|been|being|has|have"
    "|had|will|would|can|could|should|must|might|may|shall|very|really|just|not|don't|i'm|we're"
    "|it's|that's|there's|they're|you're|i'll|we'll|i've|we've|let's|gonna|um|uh|think|thought"
    "|said|say|says|know|mean|guess|hope|sure|means|like|then|also|now|first|next"
)
_NEVER_FIRST = re.compile(
    "of|to|than|which|whom|whose|or|from|with|by|into|about|as|at|on|for|in|is|are|was|were|be"
    "|been|being|has|have|had|me|us|them|him|up|out|off|because|until|that|would|will"
)
_SUBJECT = r"(?:i|we|you|they|he|she|it|that|there|this|let)"
_TURN = re.compile(
    rf"(?:okay|ok|alright|all right|anyway|so|now|well|next|finally|however),? (?:the|{_SUBJECT})\b"
    r"|(?:okay|alright|anyway|thanks|thank you|let's|let me)\b"
)
_CLAUSE = re.compile(
    rf"(?:(?:and|but|so|then|and then) )?"
    rf"(?:(?:i|we|they|he|she)\b|{_SUBJECT}(?:'\w| (?:is|was|can)\b))"
    r"|(?:but|so|and then|please|also|(?:can|could|do|did|are) (?:you|we))\b"
)
_PLACE = re.compile(r"(?<=[A-Za-z0-9%])(?= )")


def places(text: str) -> Iterator[int]:
    """Offsets worth scoring."""
    return (match.end() for match in _PLACE.finditer(text))


def score(before: str, after: str) -> float:
    """From -4, in mid-phrase, to 3."""
    following = after.lower().replace("’", "'")
    last = before.rpartition(" ")[2].lower().replace("’", "'")
    if _NEVER_LAST.fullmatch(last) or last.endswith(","):
        return -4
    if after[:1].isupper() and not following.startswith(("i ", "i'")) and opens_sentence(after):
        return 3
    if _TURN.match(following):
        return 2
    if _CLAUSE.match(following):
        return 1
    return -3 if _NEVER_FIRST.fullmatch(following.partition(" ")[0]) else 0
