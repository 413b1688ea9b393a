"""The Highlight page's view: the marked text or pages, the outline, the slider and the editor."""

from dataclasses import replace

import streamlit as st

from summarizer.budget import Budget
from summarizer.explain.answers import stands_for
from summarizer.explain.sweeps import length_stops, length_sweep
from summarizer.export import FORMATS
from summarizer.scope import sections_named
from summarizer.summary import Summary
from summarizer.text.document import Document
from summarizer.ui.bridge import routes, views
from summarizer.ui.highlight.data import (
    HighlightChoices,
    HighlightFrame,
    HighlightOutline,
    HighlightSection,
    HighlightState,
)
from summarizer.ui.highlight.review import review
from summarizer.ui.reader.sheets import share_sheets
from summarizer.ui.reader.text import share_ranking, share_text
from summarizer.ui.state.text import Text
from summarizer.ui.state.workspace import Workspace, workspace


def highlight_view(work: Workspace, summary: Summary) -> None:
    text, settings = work.text, summary.settings
    with st.container(key="hidden-text"):
        names = {
            "text": share_text(text),
            "ranking": share_ranking(text, summary),
            "sheets": share_sheets(text),
            "outline": _share_outline(text),
        }
    stops = length_stops(text.document, settings.budget)
    key = replace(settings, budget=Budget(settings.budget.measure, 1)), tuple(stops)
    sweep = f"{text.id}-{hash(key)}"
    state = _state(work, summary, stops, sweep)
    views.view("highlight", None, **names, **state, shared=["sheets", "outline"])

    def lengths() -> str:
        # Reading the session is where Streamlit stops a run that a newer click has replaced.
        summaries = length_sweep(text.pipeline, summary, stops, between=workspace)
        return views.encode({"frames": [each and _frame(each) for each in summaries]})

    # The other lengths come second, so that a click is answered without waiting for them.
    with st.container(key="hidden-sweep"):
        views.share("sweep", sweep, text.memo.get("lengths", key, lengths))


def _state(work: Workspace, summary: Summary, stops: list[float], sweep: str) -> HighlightState:
    document, settings, draft = work.text.document, summary.settings, work.draft
    budget = settings.budget
    choices: HighlightChoices = work.views.get("highlight", {})
    extract = _in_outline_form(summary) if choices.get("headed") else summary.text
    skipped = (sections_named(document, name) for name in settings.skip_sections)
    return {
        "frame": _frame(summary),
        "extract": extract,
        "marks": {"pin": list(settings.pin), "exclude": list(settings.exclude)},
        "skipped": [section.start for sections in skipped for section in sections],
        "context": {index: list(document.context(index)) for index in settings.pin},
        "standsFor": _answers(work.text, summary),
        "query": settings.query,
        "budget": {"measure": budget.measure, "amount": budget.amount},
        "limit": budget.limit(document),
        "stops": stops,
        "sweep": sweep,
        "draft": draft,
        "earlierDrafts": work.earlier_drafts,
        "review": review(work.text, summary, draft),
        "choices": choices,
        "picksAddress": routes.address(f"picks/{work.text.id}"),
        "pictures": routes.address("pages/"),
    }


def _frame(summary: Summary) -> HighlightFrame:
    return {"picks": sorted(step.index for step in summary.steps), "chars": len(summary.text)}


def _answers(text: Text, summary: Summary) -> dict[int, list[int]]:
    """The answers that each pick stands for, each by its first sentence."""
    sentences = text.document.sentences

    def find() -> dict[int, list[int]]:
        if not (rows := stands_for(summary, text.pipeline)):
            return {}
        first = {(s.document, s.row): s.index for s in reversed(sentences)}
        return {pick: [first[sentences[pick].document, row] for row in rows[pick]] for pick in rows}

    return text.memo.get("answers", summary, find)


def _in_outline_form(summary: Summary) -> str:
    return FORMATS["outline"].render(summary).decode("utf-8-sig").strip()


def _share_outline(text: Text) -> str:
    name = f"{text.id}-outline"
    encoded = text.memo.get("outline", None, lambda: views.encode(_outline(text.document)))
    views.share("outline", name, encoded)
    return name


def _outline(document: Document) -> HighlightOutline:
    """The sections, under their files if there are several."""
    sections = [
        HighlightSection(title=title, level=max(level, 1), start=start, end=end)
        for title, level, start, end in document.outline
    ]
    if len(document.sources) > 1:
        for number, source in enumerate(document.sources):
            start, end = document.source_of.searchsorted([number, number + 1]).tolist()
            if start < end:
                sections.append({"title": source.name, "level": 0, "start": start, "end": end})
    return {"sections": sorted(sections, key=lambda section: (section["start"], section["level"]))}
