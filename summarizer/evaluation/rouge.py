"""ROUGE (Lin 2004) for Japanese and English.

Japanese tokens are UniDic surface forms without punctuation. English tokens are runs of
letters and digits, lower-cased, and Porter-stemmed above three letters.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from summarizer.errors import SummarizerError
from summarizer.text.alignment import word_spans
from summarizer.text.document import as_texts
from summarizer.text.guess import guess
from summarizer.text.language import LANGUAGES, detect, tokenize
from summarizer.text.lines import Span
from summarizer.text.sentences import split
from summarizer.text.words import Words

Tokens = list[str]
Counts = tuple[int, int, int]  # what matches, of how much in the candidate and in the reference


class Score(NamedTuple):
    precision: float
    recall: float
    f: float

    @classmethod
    def of(cls, matched: int, in_candidate: int, in_reference: int) -> "Score":
        if not matched:
            return cls(0.0, 0.0, 0.0)
        f = 2 * matched / (in_candidate + in_reference)
        return cls(matched / in_candidate, matched / in_reference, f)


def rouge(
    candidate: str,
    references: str | Sequence[str],
    language: str | None = None,
    pool: bool = False,
) -> dict[str, Score]:
    """rouge1, rouge2, rougeL and rougeLsum.

    Of several references, each score takes the one with the best F, as the rouge-score package
    does. With `pool`, counts are summed over them instead, as ROUGE-1.5.5 does. For rougeLsum,
    a text of several lines has one sentence a line; any other is split into sentences.

    >>> rouge("rain rain rain fell", "rain fell today")["rouge1"].precision
    0.5
    """
    texts = (*as_texts([candidate]), *as_texts(references))
    if len(texts) < 2:
        raise SummarizerError("no_reference")
    language = language or detect("\n".join(texts))
    if language not in LANGUAGES:
        known = ", ".join(LANGUAGES)
        raise SummarizerError("unknown", setting="language", value=language, known=known)
    ours, *theirs = (sentence_tokens(text, language) for text in texts)
    return score_tokens(ours, theirs, VARIANTS, pool)


def score_tokens(
    candidate: list[Tokens], references: Sequence[list[Tokens]], variants: Iterable[str], pool: bool
) -> dict[str, Score]:
    """Like `rouge`, for texts from `sentence_tokens`, and only the variants that are named."""
    scores = {}
    for name in variants:
        each = [VARIANTS[name](candidate, reference) for reference in references]
        if pool:
            scores[name] = Score.of(*map(sum, zip(*each, strict=True)))
        else:
            scores[name] = max((Score.of(*count) for count in each), key=lambda score: score.f)
    return scores


def matching_spans(candidate: str, references: Sequence[str]) -> list[Span]:
    """Where the candidate has the words that ROUGE-1 counts, as often as a reference has them."""
    language = detect("\n".join([candidate, *references]))
    available: Counter[str] = Counter()
    for reference in references:
        available |= Counter(flat(sentence_tokens(reference, language)))
    words = tokenize([candidate], language)
    tokens_of = LANGUAGES[language].rouge_tokens(words)
    spans = []
    for word, span in zip(words.ids.tolist(), word_spans(candidate, words.of(0)), strict=True):
        if tokens_of[word] and all(available[token] > 0 for token in tokens_of[word]):
            available.subtract(tokens_of[word])
            spans.append(span)
    return spans


def sentence_tokens(text: str, language: str) -> list[Tokens]:
    lines = text.strip().splitlines()
    sentences = lines if len(lines) > 1 else [sentence.text for sentence in split([guess(text)])]
    return tokens_by_sentence(tokenize(sentences, language), language)


def tokens_by_sentence(words: Words, language: str) -> list[Tokens]:
    tokens_of, ids, offsets = LANGUAGES[language].rouge_tokens(words), words.ids, words.offsets
    return [
        flat([tokens_of[word] for word in ids[offsets[i] : offsets[i + 1]].tolist()])
        for i in range(len(offsets) - 1)
    ]


def flat(sentences: list[Tokens]) -> Tokens:
    return [token for sentence in sentences for token in sentence]


def ngrams(tokens: Tokens, n: int) -> Counter[tuple[str, ...]]:
    return Counter(zip(*(tokens[k:] for k in range(n)), strict=False))


def _shared_ngrams(n: int, candidate: list[Tokens], reference: list[Tokens]) -> Counts:
    ours, theirs = ngrams(flat(candidate), n), ngrams(flat(reference), n)
    return (ours & theirs).total(), ours.total(), theirs.total()


def _longest_subsequence(candidate: list[Tokens], reference: list[Tokens]) -> Counts:
    from rapidfuzz.distance import LCSseq

    ours, theirs = flat(candidate), flat(reference)
    numbers = {token: number for number, token in enumerate({*ours, *theirs})}
    longest = LCSseq.similarity(*([numbers[token] for token in text] for text in (ours, theirs)))
    return longest, len(ours), len(theirs)


def _union_of_subsequences(candidate: list[Tokens], reference: list[Tokens]) -> Counts:
    union = Counter(
        sentence[i]
        for sentence in reference
        for i in {i for other in candidate for i in _lcs_positions(sentence, other)}
    )
    ours = Counter(flat(candidate))
    return (union & ours).total(), ours.total(), len(flat(reference))


def _lcs_positions(reference: Tokens, candidate: Tokens) -> list[int]:
    """The places in `reference` of one longest common subsequence, traced from the end.

    Which one is taken changes the union, so this breaks ties as ROUGE's own scripts do.
    """
    table = [[0] * (len(candidate) + 1)]
    for token in reference:
        above, row = table[-1], [0]
        for j, other in enumerate(candidate):
            row.append(above[j] + 1 if token == other else max(above[j + 1], row[j]))
        table.append(row)
    positions = []
    i, j = len(reference), len(candidate)
    while i and j:
        if reference[i - 1] == candidate[j - 1]:
            i, j = i - 1, j - 1
            positions.append(i)
        elif table[i][j - 1] > table[i - 1][j]:
            j -= 1
        else:
            i -= 1
    return positions


VARIANTS: dict[str, Callable[[list[Tokens], list[Tokens]], Counts]] = {
    "rouge1": partial(_shared_ngrams, 1),
    "rouge2": partial(_shared_ngrams, 2),
    "rougeL": _longest_subsequence,
    "rougeLsum": _union_of_subsequences,
}
