"""Texts of a given number of sentences, cut from a data folder (see docs/speed.md)."""

import gzip
import json
from functools import cache
from pathlib import Path

import summarizer

CORPORA = {
    "ja": ("ja_wikipedia_kyoto", "ja_wikinews_headline", "ja_jnlp"),
    "en": ("en_billsum100", "en_acl_papers", "en_qmsum", "en_opinosis"),
}


@cache
def documents(data: Path, corpus: str) -> list[str]:
    with gzip.open(data / "corpora" / f"{corpus}.jsonl.gz", "rt", encoding="utf-8") as lines:
        return ["\n\n".join(json.loads(line)["documents"]) for line in lines]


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
