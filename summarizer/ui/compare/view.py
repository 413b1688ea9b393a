"""The Compare page's tables: several settings on one text."""

import time
from dataclasses import dataclass

from summarizer.evaluation import intrinsic
from summarizer.evaluation.oracle import oracle
from summarizer.evaluation.rouge import flat, matching_spans, rouge, sentence_tokens
from summarizer.methods import Settings, configure
from summarizer.pipeline import Pipeline
from summarizer.summary import Summary
from summarizer.ui.blocks import blocks
from summarizer.ui.blocks.blocks import Block, bar_cell, heat_cell
from summarizer.ui.i18n import t
from summarizer.ui.state.workspace import Text

_MOST_ROWS = 300


@dataclass(frozen=True)
class Contender:
    name: str
    summary: Summary
    seconds: float

    @property
    def picks(self) -> list[int]:
        return [step.index for step in self.summary.steps]


def contend(text: Text, name: str, settings: Settings) -> Contender:
    """Run from the tokenized text with nothing else cached, so that the times compare."""

    def timed() -> tuple[Summary, float]:
        text.pipeline.terms(settings.pos)
        start = time.perf_counter()
        return Pipeline(text.document).run(settings), time.perf_counter() - start

    return Contender(name, *text.memo.get("contender", settings, timed, keep=12))


def summaries(contenders: list[Contender], reference: str = "") -> Block:
    """Side by side. With a reference, the words that match it are marked."""
    return blocks.cards([_card(c.name, c.summary, reference) for c in contenders])


def _card(name: str, summary: Summary, reference: str) -> Block:
    wording = "size_bunsetsu" if summary.document.unit == "bunsetsu" else "size"
    size = t(wording, sentences=len(summary.steps), chars=len(summary.text))
    marked = (
        matching_spans(
            summary.text,
            flat(sentence_tokens(reference, summary.document.language)),
            summary.document.language,
        )
        if reference
        else []
    )
    return blocks.card(name, size, summary.text, marked)


def measures(text: Text, contenders: list[Contender]) -> Block:
    yardstick = configure("lexrank")
    terms, similarity = text.pipeline.terms(yardstick.pos), text.pipeline.similarity(yardstick)
    rows = []
    for contender in contenders:
        covered = intrinsic.coverage(terms, contender.picks)
        repeated = intrinsic.redundancy(similarity, contender.picks[:_MOST_ROWS])
        time_taken = f"{1000 * contender.seconds:,.1f} ms"
        rows.append(
            [
                contender.name,
                bar_cell(covered, text=f"{covered:.0%}"),
                bar_cell(repeated),
                time_taken,
            ]
        )
    head = [t("label_method"), t("coverage"), t("redundancy"), t("time")]
    return blocks.table(t("measures"), head, rows, note=t("measures_note"))


def agreements(contenders: list[Contender]) -> Block:
    rows = []
    for row in contenders:
        shares = [intrinsic.agreement(row.picks, column.picks) for column in contenders]
        rows.append([row.name[0], *(heat_cell(share, f"{share:.0%}") for share in shares)])
    head = ["", *(contender.name[0] for contender in contenders)]
    return blocks.table(t("agreement"), head, rows, note=t("agreement_note"))


def pick_map(text: Text, contenders: list[Contender]) -> Block:
    """Sentence × method: the order in which each method picked each sentence."""
    orders = [{index: n + 1 for n, index in enumerate(c.picks)} for c in contenders]
    picked = sorted({index for order in orders for index in order})
    rows = [
        [
            blocks.sentence_cell(text.document.sentences[index]),
            *(heat_cell(0.7, str(order[index])) if index in order else "" for order in orders),
        ]
        for index in picked[:_MOST_ROWS]
    ]
    note = t("map_note", shown=len(rows), all=len(text.document))
    return blocks.table(
        t("map"), [t("sentence"), *(c.name for c in contenders)], rows, note=note, wide=True
    )


def against_reference(text: Text, contenders: list[Contender], reference: str) -> list[Block]:
    """ROUGE of each method, between lead as the baseline and the oracle as the ceiling."""
    settings, document = contenders[0].summary.settings, text.document
    lead = text.pipeline.run(configure("lead", **{settings.budget.measure: settings.budget.amount}))
    best = text.memo.get(
        "oracle",
        (reference, settings.budget),
        lambda: oracle(document, [reference], settings),
    )
    named = {c.name: c.summary for c in contenders}
    if all(c.summary.settings != lead.settings for c in contenders):
        named[t("baseline")] = lead
    named[t("oracle")] = best
    rows = []
    for name, summary in named.items():
        scores = rouge(summary.text, [reference], document.language)
        pairs = [(scores[kind].recall, scores[kind].f) for kind in ("rouge1", "rouge2", "rougeL")]
        rows.append([name, *(bar_cell(r, text=f"{100 * r:.1f} ({100 * f:.1f})") for r, f in pairs)])
    head = [t("label_method"), "ROUGE-1", "ROUGE-2", "ROUGE-L"]
    note = t(f"rouge_note_{document.language}")
    found = matching_spans(
        reference, flat(sentence_tokens(best.text, document.language)), document.language
    )
    return [
        blocks.table("ROUGE", head, rows, note=note, wide=True),
        summaries(contenders, reference),
        blocks.cards(
            [
                _card(t("oracle"), best, reference),
                blocks.card(t("reference"), t("reference_marked"), reference, found),
            ]
        ),
    ]
