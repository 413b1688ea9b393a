"""Several methods on one text: their summaries, measures, agreement and picks."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from summarizer.evaluation.rouge import matching_spans
from summarizer.explain import intrinsic
from summarizer.explain.where import where
from summarizer.methods import Settings, configure
from summarizer.pipeline import Pipeline, check_limits
from summarizer.summary import Summary
from summarizer.ui.blocks import blocks
from summarizer.ui.blocks.blocks import bar_cell, heat_cell
from summarizer.ui.blocks.data import Block, BlockCard, Cell
from summarizer.ui.compare.entries import describe
from summarizer.ui.compare.lineup import Entrant
from summarizer.ui.i18n import language, t
from summarizer.ui.state.text import Text
from summarizer.ui.state.workspace import MOST_COMPARED

_MOST_ROWS = 300
_KEPT = 2 * MOST_COMPARED


@dataclass(frozen=True)
class Run:
    summary: Summary
    pipeline: Pipeline
    seconds: float
    coverage: float
    redundancy: float

    @property
    def picks(self) -> list[int]:
        return [step.index for step in self.summary.steps]


Runs = Sequence[tuple[Entrant, Run]]


def run(text: Text, settings: Settings) -> Run:
    """Each method has a Pipeline of its own, so that none is timed on another's cached work.

    A new length or mark redoes only the selection, and the ranking's time is carried over.
    """

    def rank() -> tuple[Pipeline, float]:
        pipeline = Pipeline(text.document)
        start = time.perf_counter()
        pipeline.weights(settings)
        if settings.uses("objective"):
            pipeline.objective(settings)
        return pipeline, time.perf_counter() - start

    def select() -> Run:
        check_limits(settings, len(text.document))
        yardstick = configure("lexrank")
        terms, similarity = text.pipeline.terms(yardstick.pos), text.pipeline.similarity(yardstick)
        key = settings.key("objective"), settings.selection
        pipeline, ranking = text.memo.get("compare-ranking", key, rank, MOST_COMPARED + 2)
        start = time.perf_counter()
        summary = pipeline.run(settings)
        seconds = ranking + time.perf_counter() - start
        picks = [step.index for step in summary.steps]
        measured = intrinsic.coverage(terms, picks), intrinsic.redundancy(similarity, picks)
        return Run(summary, pipeline, seconds, *measured)

    return text.memo.get("compare-run", settings, select, _KEPT)


def overview(text: Text, runs: Runs) -> list[Block]:
    def build() -> list[Block]:
        cards = blocks.cards([card(entrant.title, each.summary) for entrant, each in runs])
        return [cards, _measures(runs), _agreements(runs), _pick_map(text, runs)]

    return text.memo.get("compare-overview", (language(), *dict(runs)), build, keep=1)


def card(title: str, summary: Summary, reference: list[str] | None = None) -> BlockCard:
    """With a reference's tokens, the words that match are marked."""
    document = summary.document
    size = t(f"card_size_{document.unit}", n=len(summary.steps), chars=len(summary.text))
    marked = matching_spans(summary.text, reference, document.language) if reference else []
    return blocks.card(title, size, summary.text, marked, _places(summary))


def _places(summary: Summary) -> dict[int, str]:
    """Where the picks are from, at each offset of the summary's text where that changes."""
    document, text = summary.document, summary.text
    found, after = {}, 0
    for sentence in summary.sentences:
        wording = document.wording(sentence)
        start = text.find(wording, after)
        start = start if start >= 0 else max(0, text.find(wording))  # a meeting's are reordered
        found[start], after = where(document, sentence, language()), start + len(wording)
    places, last = {}, ""
    for start, place in sorted(found.items()):
        if place != last:
            places[start], last = place or "—", place
    return places


def name_cell(entrant: Entrant) -> Cell:
    """The name, with the settings under it unless they are the name."""
    settings = describe(entrant.settings)
    if entrant.key == "lead":
        settings = t("lead_is_the_opening")
    return blocks.name_cell(entrant.title, "" if settings == entrant.name else settings)


def _measures(runs: Runs) -> Block:
    rows = [
        [
            name_cell(entrant),
            bar_cell(each.coverage, f"{each.coverage:.0%}"),
            bar_cell(each.redundancy, f"{each.redundancy:.2f}"),
            f"{1000 * each.seconds:,.1f} ms",
        ]
        for entrant, each in runs
    ]
    head = [t("compare_method"), t("coverage"), t("redundancy"), t("time")]
    return blocks.table(t("measures"), head, rows, note=t("measures_note"))


def _agreements(runs: Runs) -> Block:
    rows: list[list[Cell]] = []
    for entrant, each in runs:
        shares = [intrinsic.agreement(each.picks, other.picks) for _, other in runs]
        rows.append([entrant.letter, *(heat_cell(share, f"{share:.0%}") for share in shares)])
    head = ["", *(entrant.letter for entrant, _ in runs)]
    return blocks.table(t("agreement"), head, rows, note=t("agreement_note"))


def _pick_map(text: Text, runs: Runs) -> Block:
    """Sentence × method: the order in which each method picked each sentence."""
    document = text.document
    orders = [{index: n + 1 for n, index in enumerate(each.picks)} for _, each in runs]
    picked = [document.sentences[i] for i in sorted({i for order in orders for i in order})]
    rows = [
        [
            blocks.sentence_cell(s, where(document, s, language())),
            *(heat_cell(0.7, str(order[s.index])) if s.index in order else "" for order in orders),
        ]
        for s in picked[:_MOST_ROWS]
    ]
    note = t(f"map_note_{document.unit}", picked=len(picked), all=len(document))
    if len(picked) > _MOST_ROWS:
        note += t("map_cut", shown=_MOST_ROWS)
    head = [t(f"map_head_{document.unit}"), *(entrant.title for entrant, _ in runs)]
    return blocks.table(t("map"), head, rows, note=note, wide=True)
