"""The reference of the open text, and ROUGE against it."""

from dataclasses import dataclass

from summarizer.evaluation.contenders import opening
from summarizer.evaluation.oracle import oracle
from summarizer.evaluation.rouge import (
    Score,
    flat,
    in_other_language,
    matching_spans,
    score_tokens,
    sentence_tokens,
    title,
)
from summarizer.evaluation.trial import DEFAULT_METRICS
from summarizer.samples import reference_for
from summarizer.summary import Summary
from summarizer.ui.blocks import blocks
from summarizer.ui.blocks.data import Block
from summarizer.ui.bridge import views
from summarizer.ui.compare.data import ReferenceData
from summarizer.ui.compare.overview import Runs, card
from summarizer.ui.i18n import language, t
from summarizer.ui.state.text import Text
from summarizer.ui.state.workspace import workspace
from summarizer.ui.widgets.notices import notice

LONGEST = 20_000


@dataclass(frozen=True)
class Scored:
    """`scores` is by row: the methods, lead if it is not among them, and the two oracles."""

    scores: dict[str, dict[str, Score]]
    blocks: list[Block]


def reference_box(text_language: str) -> str:
    """Show the box. Return the reference, or "" if there is none that can be scored."""
    work = workspace()
    data = ReferenceData(
        topic=f"refer-{work.text.id}",
        reference=work.reference,
        earlier=work.earlier_references,
        draft=work.draft or "",
        example=reference_for(work.text.sample or "") or "",
    )
    views.view("compare", "reference", **data)
    reference = work.reference.strip()
    if len(reference) > LONGEST:
        notice(t("reference_too_long", limit=LONGEST))
        return ""
    if any(map(str.isalpha, reference)) and in_other_language(reference, text_language):
        notice(t(f"reference_not_{text_language}"))
    return reference


def against(text: Text, runs: Runs, reference: str) -> Scored:
    key = language(), reference, *dict(runs)
    return text.memo.get("compare-rouge", key, lambda: _against(text, runs, reference), keep=1)


def _against(text: Text, runs: Runs, reference: str) -> Scored:
    document, task = text.document, opening(workspace().settings)
    code = document.language

    def best(n: int) -> Summary:
        key = reference, task, n
        return text.memo.get("oracle", key, lambda: oracle(document, reference, task, n), keep=4)

    named = {entrant.title: each.summary for entrant, each in runs}
    if all(entrant.key != "lead" for entrant, _ in runs):
        named[t("baseline")] = text.pipeline.run(task)
    named |= {t("oracle_for", n=n): best(n) for n in (1, 2)}
    wanted = sentence_tokens(reference, code)
    scores = {
        name: score_tokens(sentence_tokens(summary.text, code), [wanted], DEFAULT_METRICS, True)
        for name, summary in named.items()
    }
    rows = [
        [blocks.name_cell(name, ""), *(blocks.bar_cell(s.recall, figure(s)) for s in row.values())]
        for name, row in scores.items()
    ]
    head = [t("compare_method"), *map(title, DEFAULT_METRICS)]
    note = f"{t(f'rouge_note_{code}')} {t('oracle_note')}"
    found = matching_spans(reference, flat(sentence_tokens(best(2).text, code)), code)
    ceiling = [
        card(t("oracle_for", n=2), best(2), flat(wanted)),
        blocks.card(t("reference"), t("reference_marked"), reference, found),
    ]
    methods = [card(entrant.title, each.summary, flat(wanted)) for entrant, each in runs]
    table = blocks.table("ROUGE", head, rows, note=note, wide=True)
    return Scored(scores, [table, blocks.cards(methods), blocks.cards(ceiling)])


def figure(score: Score) -> str:
    return f"{100 * score.recall:.1f} ({100 * score.f:.1f})"
