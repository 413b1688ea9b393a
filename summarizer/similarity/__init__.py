"""How sentences relate. Each entry maps the terms, and the `model` setting, to a Similarity."""

from collections.abc import Callable

from summarizer.similarity.cosine import string_kernel, tfidf
from summarizer.similarity.edit import lcs, levenshtein
from summarizer.similarity.matrix import Similarity
from summarizer.similarity.overlap import Overlap
from summarizer.table import Entry
from summarizer.text.terms import Terms

SIMILARITIES: dict[str, Entry[Callable[[Terms, str | None], Similarity]]] = {
    "tfidf": Entry(lambda terms, _: tfidf(terms), uses=("pos",)),
    "overlap": Entry(lambda terms, _: Overlap(terms), uses=("pos",)),
    "levenshtein": Entry(lambda terms, _: levenshtein(terms), limit=3000),
    "lcs": Entry(lambda terms, _: lcs(terms), limit=3000),
    "string-kernel": Entry(lambda terms, _: string_kernel(terms)),
}
