"""Texts of a given number of sentences, cut from a data folder (see docs/speed.md)."""

from functools import cache
from pathlib import Path

import summarizer
from benchmarks.corpora import items

CORPORA = {
    "ja": ("ja_wikipedia_kyoto", "ja_wikinews_headline", "ja_jnlp"),
    "en": ("en_billsum100", "en_acl_papers", "en_qmsum", "en_opinosis"),
}


@cache
def documents(data: Path, corpus: str) -> list[str]:
    return ["\n\n".join(item.documents) for item in items(data, corpus, None)]


def text_of(data: Path, language: str, sentences: int) -> str:
    """Documents end to end. They repeat if the corpora run out."""
    parts = []
    while True:
        for corpus in CORPORA[language]:
            for document in documents(data, corpus):
                split = summarizer.split_sentences(document)[:sentences]
                parts.append(document[: split[-1].end])
                sentences -= len(split)
                if sentences == 0:
                    return "\n\n".join(parts)
