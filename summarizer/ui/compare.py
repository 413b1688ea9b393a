"""The Compare page's tables: several settings on one text."""

import time
from dataclasses import dataclass, replace
from itertools import groupby

import plotly.graph_objects as go

from summarizer.evaluation import intrinsic
from summarizer.evaluation.oracle import oracle
from summarizer.evaluation.rouge import matching_spans, rouge
from summarizer.methods import Settings, configure
from summarizer.pipeline import Pipeline
from summarizer.summary import Summary
from summarizer.ui import blocks
from summarizer.ui.blocks import Block, bar_cell, heat_cell
from summarizer.ui.figures import figure
from summarizer.ui.frames import lambda_sweep
from summarizer.ui.i18n import t
from summarizer.ui.workspace import Text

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


def summaries(contenders: list[Contender], reference: str) -> Block:
    """Side by side. With a reference, the words that match it are marked."""
    return blocks.cards([_card(c.name, c.summary, reference) for c in contenders])


def _card(name: str, summary: Summary, reference: str) -> Block:
    size = t("size", sentences=len(summary.steps), chars=len(summary.text))
    marked = matching_spans(summary.text, [reference]) if reference else []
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
        rows.append([row.name, *(heat_cell(share, f"{share:.0%}") for share in shares)])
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
        lambda: oracle(document, [reference], settings.budget),
    )
    named = {c.name: c.summary for c in contenders} | {t("baseline"): lead, t("oracle"): best}
    rows = []
    for name, summary in named.items():
        scores = rouge(summary.text, [reference], document.language)
        pairs = [(scores[kind].recall, scores[kind].f) for kind in ("rouge1", "rouge2", "rougeL")]
        rows.append([name, *(bar_cell(r, text=f"{100 * r:.1f} ({100 * f:.1f})") for r, f in pairs)])
    head = [t("label_method"), "ROUGE-1", "ROUGE-2", "ROUGE-L"]
    note = t(f"rouge_note_{document.language}")
    found = matching_spans(reference, [best.text])
    return [
        blocks.table("ROUGE", head, rows, note=note, wide=True),
        blocks.cards(
            [
                _card(t("oracle"), best, reference),
                blocks.card(t("reference"), t("reference_marked"), reference, found),
            ]
        ),
    ]


def trade_off(text: Text, contender: Contender) -> list[Block]:
    """Representativeness against diversity as λ moves, for this method's weights under MMR."""
    settings = replace(contender.summary.settings, selection="mmr")
    points = text.memo.get("trade-off", settings, lambda: _trade_off_points(text, settings))
    labels, represent, diverse = zip(*points, strict=True)
    curve = go.Scatter(
        x=diverse,
        y=represent,
        text=[label if i in (0, len(labels) - 1) else "" for i, label in enumerate(labels)],
        hovertext=labels,
        hoverinfo="text",
        mode="lines+markers+text",
        textposition="top center",
        cliponaxis=False,
        line_color="var(--yl-accent)",
        marker_size=9,
    )
    drawing = figure(
        curve,
        height=300,
        margin={"l": 64, "r": 44, "t": 24, "b": 48},
        xaxis_title_text=t("diversity"),
        yaxis_title_text=t("representativeness"),
    )
    rows = [[label, f"{r:.3f}", f"{d:.3f}"] for label, r, d in points]
    return [
        blocks.plot(t("trade_off"), drawing, t("trade_off_note" if rows[1:] else "trade_off_flat")),
        blocks.table(contender.name, ["λ", t("representativeness"), t("diversity")], rows),
    ]


def _trade_off_points(text: Text, settings: Settings) -> list[tuple[str, float, float]]:
    """One point for each range of λ that gives the same set of sentences."""
    summary = text.pipeline.run(settings)
    sweep = [(n / 100, result) for n, result in enumerate(lambda_sweep(text, summary)) if result]
    similarity = text.pipeline.similarity(settings)
    points = []
    for picks, group in groupby(
        sweep or [(settings.mmr_lambda, summary)], lambda at: [s.index for s in at[1].sentences]
    ):
        first, *rest = (value for value, _ in group)
        label = f"λ = {first:.2f}" + (f"–{rest[-1]:.2f}" if rest else "")
        represent = intrinsic.representativeness(summary.weights, picks)
        points.append((label, represent, 1 - intrinsic.redundancy(similarity, picks[:_MOST_ROWS])))
    return points
