"""The Compare page on the open text."""

from collections.abc import Sequence

import streamlit as st

from summarizer.errors import SummarizerError
from summarizer.ui.blocks import blocks
from summarizer.ui.compare import exports, overview
from summarizer.ui.compare.curve import show_curve
from summarizer.ui.compare.lineup import Entrant
from summarizer.ui.compare.reference import against, reference_box
from summarizer.ui.i18n import language, t
from summarizer.ui.state.workspace import workspace
from summarizer.ui.widgets.notices import notice


def show_single(entrants: Sequence[Entrant]) -> None:
    text = workspace().text
    with st.container(key="messages"):
        runs = _run(entrants)
    if not runs:
        return
    blocks.show("overview", overview.overview(text, runs))

    st.subheader(t("reference_heading"), anchor=False)
    with st.container():
        reference = reference_box(text.document.language)
    scored = against(text, runs, reference) if reference else None
    results = exports.of_text(runs, scored.scores if scored else {})
    blocks.show("rouge", [*(scored.blocks if scored else []), results])

    st.subheader(t("trade_off_heading"), anchor=False)
    show_curve(text, runs)


def _run(entrants: Sequence[Entrant]) -> overview.Runs:
    """Those that can run. Say why the others cannot, and what else shapes the results."""
    work, runs = workspace(), []
    problems: dict[str, list[str]] = {}
    for entrant in entrants:
        try:
            runs.append((entrant, overview.run(work.text, entrant.settings)))
        except SummarizerError as error:
            problems.setdefault(error.message(language()), []).append(entrant.letter)
    for problem, letters in problems.items():
        notice(f"{', '.join(letters)}: {problem}")
    if len(entrants) < 2:
        notice(t("lineup_too_few"), "info")
    if work.settings.pin or work.settings.exclude:
        notice(t("marks_apply"), "info")
    if work.settings.pages or work.settings.skip_sections:
        notice(t("scope_applies"), "info")
    return runs
