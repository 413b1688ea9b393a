"""Downloads of the result, and saving and reopening the work."""

from functools import partial

import streamlit as st

from summarizer.errors import SummarizerError
from summarizer.export import FORMATS
from summarizer.summary import Summary
from summarizer.ui.i18n import name_of, t
from summarizer.ui.state.saved import reopen, save
from summarizer.ui.state.workspace import workspace
from summarizer.ui.widgets.notices import show_error


def export_menu(summary: Summary) -> None:
    """Each file is made only when its button is pressed."""
    work = workspace()
    with st.popover(t("export"), icon=":material/download:", key="export"):
        for name, format_ in FORMATS.items():
            st.download_button(
                name_of("format", name),
                partial(format_.render, summary),
                file_name=f"summary.{format_.extension.lstrip('.')}",
                mime=format_.mime,
                on_click="ignore",
                width="stretch",
            )
        if work.draft:
            st.download_button(
                t("format_draft"),
                lambda: (work.draft or "").encode("utf-8", "replace"),
                file_name="draft.txt",
                mime="text/plain",
                on_click="ignore",
                width="stretch",
            )


def work_menu() -> None:
    work = workspace()
    with st.popover(t("work_menu"), icon=":material/save:", key="work"):
        st.download_button(
            t("work_save"),
            partial(save, work),
            file_name="youyaku-work.json",
            mime="application/json",
            on_click="ignore",
            type="primary",
            width="stretch",
        )
        st.caption(t("work_help"))
        round_ = st.session_state.setdefault("work_round", 0)
        file = st.file_uploader(t("work_open"), key=f"work-{round_}")
        if file:
            try:
                reopen(file.getvalue(), work)
            except SummarizerError as error:
                show_error(error)
            else:
                st.session_state.work_round += 1
                st.rerun()
