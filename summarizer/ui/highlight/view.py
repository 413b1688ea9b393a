"""The Highlight page's view: the marked text, its length slider, and the editor."""

from dataclasses import replace
from typing import Any

import streamlit as st

from summarizer.budget import Budget
from summarizer.errors import SummarizerError
from summarizer.explain.sweeps import length_stops, length_sweep
from summarizer.summary import Summary
from summarizer.text.document import analyse
from summarizer.text.language import tokenize
from summarizer.ui.bridge import views
from summarizer.ui.experiment.frames import frame
from summarizer.ui.reader.text import share_ranking, share_text
from summarizer.ui.state.summaries import keywords
from summarizer.ui.state.workspace import Text, Workspace


def highlight_view(work: Workspace, summary: Summary) -> None:
    text, draft, settings = work.text, work.draft, summary.settings
    budget = settings.budget
    with st.container(key="hidden-text"):
        names = {"text": share_text(text), "ranking": share_ranking(text, summary)}
    stops = length_stops(text.document, budget)
    key = replace(settings, budget=Budget(budget.measure, 1)), tuple(stops)
    written = summary.text if draft is None else draft
    views.view(
        "highlight",
        **names,
        frame=frame(summary),
        summary=summary.text,
        marks={"pin": settings.pin, "exclude": settings.exclude},
        budget={"measure": budget.measure, "amount": budget.amount},
        limit=budget.limit(text.document),
        stops=stops,
        sweep=(sweep := f"{text.id}-{hash(key)}"),
        draft=draft,
        **text.memo.get("draft", (written, budget.measure), lambda: _review(text, written, budget)),
    )
    # The other lengths come second, so that a click is answered without waiting for them.
    with st.container(key="hidden-sweep"):
        frames = text.memo.get(
            "lengths",
            key,
            lambda: views.encode(
                {"frames": [s and frame(s) for s in length_sweep(text.pipeline, summary, stops)]}
            ),
        )
        views.share("sweep", sweep, frames)


def covered_keywords(text: Text, draft: str) -> list[bool]:
    """Whether the draft has each key phrase, in any spelling or inflection of its words."""
    phrases = [keyword.text for keyword in keywords(text)]
    words = tokenize([draft, *phrases], text.document.language)
    written, *wanted = (
        "".join(f" {word.term} " for word in words.of(i)) for i in range(len(phrases) + 1)
    )
    return [terms in written or p in draft for p, terms in zip(phrases, wanted, strict=True)]


def _review(text: Text, draft: str, budget: Budget) -> dict[str, Any]:
    document = text.document
    unit = "sentence" if budget.measure in ("chars", "words") else document.unit
    try:
        length = int(budget.lengths(analyse(draft, document.language, unit)).sum())
    except SummarizerError:  # nothing written yet
        length = 0
    return {"covered": covered_keywords(text, draft), "draftLength": length}
