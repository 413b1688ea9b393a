"""Sample texts. They are model-written, and their people and places are fictional."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

FOLDER = Path(__file__).parent


class Sample(NamedTuple):
    """`sentences` is a summary length that suits it."""

    files: tuple[str, ...]
    sentences: int
    language: str


SAMPLES = {
    "report": Sample(("report.txt",), 5, "ja"),
    "paper": Sample(("paper.pdf",), 7, "ja"),
    "news": Sample(("news.txt",), 2, "ja"),
    "essay": Sample(("essay.txt",), 3, "ja"),
    "storm": Sample(("storm-1.txt", "storm-2.txt", "storm-3.txt"), 4, "ja"),
    "article-ja": Sample(("article-ja.txt",), 4, "ja"),
    "lesson-ja": Sample(("lesson-ja.txt",), 3, "ja"),
    "article": Sample(("article.txt",), 4, "en"),
    "paper-en": Sample(("paper-en.pdf",), 7, "en"),
    "report-en": Sample(("report-en.txt",), 5, "en"),
    "news-en": Sample(("news-en.txt",), 2, "en"),
    "essay-en": Sample(("essay-en.txt",), 3, "en"),
    "storm-en": Sample(("storm-en-1.txt", "storm-en-2.txt", "storm-en-3.txt"), 4, "en"),
    "lesson-en": Sample(("lesson-en.txt",), 3, "en"),
}
# Each language's essay, and the index of the sentence that says what it means.
ESSAYS = {"ja": ("essay", 19), "en": ("essay-en", 17)}


def sample(name: str) -> tuple[str | Path, ...]:
    """The sample's documents: plain text as it is, and any other file by its path."""
    paths = (FOLDER / file for file in SAMPLES[name].files)
    return tuple(p.read_text(encoding="utf-8") if p.suffix == ".txt" else p for p in paths)


def reference_for(name: str) -> str | None:
    """A summary of the sample in other words, to try ROUGE with."""
    return _toml("references").get(name)


def trick(name: str, kind: str) -> str:
    """A summary that means the "opposite" of the sample's reference, or is it "reworded"."""
    return str(_toml("tricks")[name][kind])


def corpus(language: str) -> list[dict[str, Any]]:
    """One language's plain samples as a corpus: enough to try `evaluate`, too few to trust."""
    return [
        {"id": name, "documents": list(sample(name)), "references": [reference_for(name)]}
        for name, about in SAMPLES.items()
        if about.language == language and all(file.endswith(".txt") for file in about.files)
    ]


@cache
def _toml(name: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))
