"""The protocol of the quality benchmarks: the corpora, their budgets and the items that count.

A data folder holds each corpus as corpora/NAME.jsonl.gz, in the form `youyaku evaluate` reads.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from summarizer.arrays import Floats
from summarizer.budget import Budget
from summarizer.cli.pool import results
from summarizer.evaluation.contenders import Contender
from summarizer.evaluation.corpus import Item, read_corpus
from summarizer.evaluation.runner import column, score_item

BUDGETS: dict[str, Budget] = {
    "ja_jnlp": Budget("chars", 400),
    "ja_wikipedia_kyoto": Budget("chars", 250),
    "ja_wikinews_headline": Budget("chars", 100),
    "en_acl_papers": Budget("words", 100),
    "en_billsum100": Budget("words", 150),
    "en_opinosis": Budget("words", 25),
}
QUERY_CORPUS, QUERY_BUDGET = "en_qmsum", Budget("words", 100)
HEADED = ("ja_jnlp", "ja_wikipedia_kyoto", "en_acl_papers")  # these have a `markdown` form too
MEETINGS, MEETING_BUDGET = "en_meetings", Budget("words", 150)
MOST_ITEMS = 300


def items(data: Path, name: str, limit: int | None = MOST_ITEMS) -> list[Item]:
    """The first items of a corpus, or all of them if `limit` is None."""
    return read_corpus(Path(data) / "corpora" / f"{name}.jsonl.gz", limit)


def recalls(
    contenders: Mapping[str, Contender], sample: Sequence[Item], jobs: int = 1
) -> dict[str, Floats]:
    """Each contender's ROUGE-2 recall on each item, in percent."""
    scored = list(results(partial(score_item, contenders, ["rouge2"]), sample, jobs))
    return {name: 100 * column(scored, name, "rouge2") for name in contenders}
