"""Quality and time of the similarities that need models, beside TF-IDF.

    python -m benchmarks.semantic quality DATA    ROUGE-2 recall on the first items of each corpus
    python -m benchmarks.semantic mappings DATA   WMD's mappings, on the last items
    python -m benchmarks.semantic time DATA       under two minutes

DATA is a folder with corpora/. Only the similarity varies: PageRank and MMR follow each.
"""

import argparse
import time
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from statistics import mean, median

import numpy as np

from benchmarks.corpora import BUDGETS, items, recalls
from benchmarks.texts import text_of
from summarizer.arrays import Floats
from summarizer.evaluation.contenders import lead, method
from summarizer.evaluation.corpus import Item
from summarizer.evaluation.runner import bootstrap
from summarizer.evaluation.tables import markdown
from summarizer.methods import Settings, configure
from summarizer.pipeline import Pipeline
from summarizer.similarity import SIMILARITIES, wmd
from summarizer.similarity.matrix import Explicit
from summarizer.similarity.vectors import word_vectors
from summarizer.table import Entry
from summarizer.text.document import analyse
from summarizer.text.terms import Terms, extract_terms

NAMES = ["tfidf", "word-vectors", "wmd", "doc2vec", "dependency", "embedding"]
JAPANESE_ONLY = {"word-vectors", "wmd", "dependency"}
FIRST_ITEMS = {
    "ja_jnlp": 20,
    "ja_wikipedia_kyoto": 30,
    "ja_wikinews_headline": 150,
    "en_acl_papers": 20,
    "en_billsum100": 30,
    "en_opinosis": 29,
}
LAST_ITEMS = {"ja_jnlp": 25, "ja_wikipedia_kyoto": 50, "ja_wikinews_headline": 300}
MAPPINGS: dict[str, Callable[[Floats], Floats]] = {
    "1 / (1 + d)": lambda d: 1 / (1 + d),
    "exp(−d)": lambda d: np.exp(-d),
    "exp(−2d²)": lambda d: np.exp(-2 * d**2),
    "1 − d²/2": lambda d: 1 - d**2 / 2,
    **{f"1 − d/{r}": lambda d, r=r: 1 - d / r for r in (1.0, 1.1, 1.2, 1.3, 1.4)},
}


def settings(similarity: str, corpus: str) -> Settings:
    chosen = configure("lexrank", similarity=similarity, selection="mmr", mmr_lambda=0.7)
    return replace(chosen, budget=BUDGETS[corpus])


def usable(corpus: str) -> list[str]:
    return [name for name in NAMES if corpus.startswith("ja") or name not in JAPANESE_ONLY]


def quality(data: Path) -> None:
    """An arrow marks a difference from TF-IDF whose 95% interval, over paired items, excludes 0."""
    rows = [["corpus", "n", "lead", *NAMES]]
    for corpus, count in FIRST_ITEMS.items():
        contenders = {name: partial(method, settings(name, corpus)) for name in usable(corpus)}
        contenders["lead"] = partial(lead, settings("tfidf", corpus))
        scores = recalls(contenders, items(data, corpus, count))
        cells = {}
        for name, each in scores.items():
            gap = bootstrap(each - scores["tfidf"])
            cells[name] = f"{each.mean():.1f}{' ↑' if gap.low > 0 else ' ↓' * (gap.high < 0)}"
        count = len(scores["tfidf"])
        rows.append([corpus, str(count), *(cells.get(name, "–") for name in rows[0][2:])])
    print(markdown(rows), end="")


@lru_cache(1)
def distances(terms: Terms) -> Floats:
    return wmd.distances(*word_vectors(terms, None, "wmd"))


def mapped(name: str, terms: Terms, model: str | None) -> Explicit:
    return Explicit(np.maximum(MAPPINGS[name](distances(terms)), 0))


def mappings(data: Path) -> None:
    """ROUGE-2 recall under each way of turning a distance d into a similarity."""
    SIMILARITIES.update({name: Entry(partial(mapped, name)) for name in MAPPINGS})
    columns = []
    for corpus, count in LAST_ITEMS.items():
        contenders = {name: partial(method, settings(name, corpus)) for name in MAPPINGS}
        columns.append(recalls(contenders, items(data, corpus, None)[-count:]))
    rows = [["similarity", *LAST_ITEMS, "mean"]]
    for name in MAPPINGS:
        means = [scores[name].mean() for scores in columns]
        rows.append([name, *(f"{value:.1f}" for value in (*means, mean(means)))])
    print(markdown(rows), end="")


def seconds(function: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start


def summarize(name: str, corpus: str, item: Item) -> str:
    return method(settings(name, corpus), Pipeline(analyse(item.documents, item.lang)), item)


def times(data: Path) -> None:
    """Seconds a summary with the models loaded (median of three), and for a 200-sentence matrix."""
    samples = {c: items(data, c, 3) for c in ("ja_wikinews_headline", "ja_jnlp", "en_acl_papers")}
    terms = extract_terms(analyse(text_of(data, "ja", 200)))
    rows = [["similarity", *samples, f"{len(terms.document)} Japanese sentences"]]
    for name in NAMES:
        summarize(name, "ja_wikinews_headline", samples["ja_wikinews_headline"][0])  # loads models
        taken = {
            corpus: f"{median(seconds(summarize, name, corpus, item) for item in sample):.3f}"
            for corpus, sample in samples.items()
            if name in usable(corpus)
        }
        matrix = seconds(SIMILARITIES[name].function, terms, None)
        rows.append([name, *(taken.get(corpus, "–") for corpus in samples), f"{matrix:.3f}"])
    bounds = wmd.lower_bounds(*word_vectors(terms, None, "wmd"))
    pruned = (bounds[np.triu_indices(len(bounds), 1)] >= wmd.REACH).mean()
    print(markdown(rows), f"The lower bounds spare wmd {pruned:.0%} of those pairs.", sep="\n")


if __name__ == "__main__":
    modes = {"quality": quality, "mappings": mappings, "time": times}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("mode", choices=modes)
    parser.add_argument("data", type=Path)
    arguments = parser.parse_args()
    modes[arguments.mode](arguments.data)
