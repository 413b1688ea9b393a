"""Quality and time of the similarities that need models, beside TF-IDF.

    python benchmarks/semantic.py quality FOLDER    ROUGE on the first items of each corpus
    python benchmarks/semantic.py mappings FOLDER   WMD's mappings, on the last items
    python benchmarks/semantic.py time FOLDER       under two minutes

FOLDER holds the corpora as NAME.jsonl.gz. Every row is the `lexrank` method (PageRank, then
MMR) with another similarity.
"""

import argparse
import gzip
import json
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

import summarizer
from summarizer.arrays import Floats
from summarizer.budget import Budget, knapsack
from summarizer.methods import Settings
from summarizer.selection.ranked import mmr
from summarizer.similarity import SIMILARITIES, wmd
from summarizer.similarity.matrix import Explicit, WithoutLoops
from summarizer.similarity.vectors import word_vectors
from summarizer.text.document import Document, analyse
from summarizer.text.terms import extract_terms
from summarizer.weight.spectral import pagerank

# The budget, and how many items are taken from the start (quality) and the end (mappings).
CORPORA = {
    "ja_jnlp": ("chars", 400, 30, 30),
    "ja_wikipedia_kyoto": ("chars", 250, 40, 40),
    "ja_wikinews_headline": ("chars", 100, 150, 150),
    "en_acl_papers": ("words", 100, 25, 0),
    "en_billsum100": ("words", 150, 30, 0),
    "en_opinosis": ("words", 25, 29, 0),
}
NAMES = ["tfidf", "word-vectors", "wmd", "doc2vec", "dependency", "embedding"]
JAPANESE_ONLY = {"word-vectors", "wmd", "dependency"}
MAPPINGS: dict[str, Callable[[Floats], Floats]] = {
    "1 / (1 + d)": lambda d: 1 / (1 + d),
    "exp(−d)": lambda d: np.exp(-d),
    "exp(−2d²)": lambda d: np.exp(-2 * d**2),
    "1 − d²/2": lambda d: 1 - d**2 / 2,
    **{f"1 − d/{r}": lambda d, r=r: 1 - d / r for r in (1.0, 1.1, 1.2, 1.3, 1.4)},
}

Item = dict[str, Any]


def read(folder: Path, corpus: str) -> list[Item]:
    with gzip.open(folder / f"{corpus}.jsonl.gz", "rt", encoding="utf-8") as lines:
        return list(map(json.loads, lines))


def recall(summary: str, item: Item) -> list[float]:
    scores = summarizer.rouge(summary, item["references"])
    return [100 * scores[name].recall for name in ("rouge1", "rouge2")]


def summary_of(item: Item, corpus: str, name: str) -> str:
    budget: dict[str, Any] = {CORPORA[corpus][0]: CORPORA[corpus][1]}
    return summarizer.summarize(
        item["documents"], "lexrank", language=item["lang"], similarity=name, **budget
    ).text


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def header(*cells: object) -> None:
    row(*cells)
    row(*["---"] * len(cells))


def quality(folder: Path) -> None:
    """ROUGE-1/ROUGE-2 recall; * where ROUGE-2 is over two standard errors from TF-IDF's."""
    header("corpus", "n", *NAMES)
    for corpus, (_, _, count, _) in CORPORA.items():
        items = read(folder, corpus)[:count]
        scores, cells = {}, []
        for name in NAMES:
            if name in JAPANESE_ONLY and items[0]["lang"] != "ja":
                cells.append("–")
                continue
            scores[name] = np.array([recall(summary_of(i, corpus, name), i) for i in items])
            gaps = (scores[name] - scores["tfidf"])[:, 1]
            clear = abs(gaps.mean()) > 2 * gaps.std(ddof=1) / np.sqrt(len(gaps))
            cells.append("{:.1f}/{:.1f}".format(*scores[name].mean(axis=0)) + "\\*" * int(clear))
        row(corpus, len(items), *cells)


def mappings(folder: Path) -> None:
    """ROUGE-2 recall under each way of turning a distance d into a similarity."""
    corpora = {corpus: entry for corpus, entry in CORPORA.items() if entry[3]}
    scores: dict[str, dict[str, list[float]]] = {name: {} for name in MAPPINGS}
    for corpus, (measure, amount, _, count) in corpora.items():
        for item in read(folder, corpus)[-count:]:
            document = analyse(item["documents"], "ja")
            distances = wmd.distances(*word_vectors(extract_terms(document), None, "wmd"))
            for name, mapping in MAPPINGS.items():
                similarity = Explicit(np.maximum(mapping(distances), 0))
                summary = lexrank(document, similarity, Budget(measure, amount))
                scores[name].setdefault(corpus, []).append(recall(summary, item)[1])
    header("mapping", *corpora, "mean")
    for name, by_corpus in scores.items():
        means = list(map(statistics.mean, by_corpus.values()))
        row(name, *(f"{value:.1f}" for value in (*means, statistics.mean(means))))


def lexrank(document: Document, similarity: Explicit, budget: Budget) -> str:
    chosen = mmr(
        pagerank(WithoutLoops(similarity)),
        lambda i: similarity.unit_rows(np.array([i]))[0],
        knapsack(document, budget),
        Settings().mmr_lambda,
    )
    return document.join([document.sentences[i] for i in sorted(s.index for s in chosen.steps)])


def seconds(function: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start


def times(folder: Path) -> None:
    """Seconds a document (median of three) with the models loaded, and for 200 sentences."""
    corpora = ["ja_wikinews_headline", "ja_jnlp", "en_acl_papers"]
    items = {corpus: read(folder, corpus)[:3] for corpus in corpora}
    papers = [item["documents"][0] for item in items["ja_jnlp"]]
    sentences = [s.text for s in summarizer.split_sentences(papers) if s.kind == "sentence"]
    terms = extract_terms(analyse("\n".join(sentences[:200])))
    header("similarity", *corpora, f"matrix of {len(terms.document)} sentences")
    for name in NAMES:
        summary_of(items[corpora[0]][0], corpora[0], name)  # loads the model
        cells = [
            "–"
            if name in JAPANESE_ONLY and corpus.startswith("en")
            else f"{statistics.median(seconds(summary_of, i, corpus, name) for i in some):.3f}"
            for corpus, some in items.items()
        ]
        row(name, *cells, f"{seconds(SIMILARITIES[name].function, terms, None):.3f}")
    bounds = wmd.lower_bounds(*word_vectors(terms, None, "wmd"))
    pruned = (bounds[np.triu_indices(len(bounds), 1)] >= wmd.REACH).mean()
    print(f"\nThe lower bounds spare wmd {pruned:.0%} of those sentences' pairs.")


if __name__ == "__main__":
    modes = {"quality": quality, "mappings": mappings, "time": times}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("mode", choices=modes)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    modes[arguments.mode](arguments.folder)
