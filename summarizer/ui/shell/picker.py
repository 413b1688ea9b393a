"""Choosing the text: a sample, pasted text, or uploaded files."""

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from summarizer.errors import SummarizerError
from summarizer.limits import MAX_APP_CHARS
from summarizer.reading import load_bytes
from summarizer.reading.request import Request
from summarizer.samples import SAMPLES
from summarizer.source import Source
from summarizer.ui.i18n import language, name_of, t
from summarizer.ui.state.text import Text
from summarizer.ui.state.workspace import workspace
from summarizer.ui.widgets.bound import bound
from summarizer.ui.widgets.notices import notice, progress, show_error

OWN = "own"


def source_picker() -> None:
    work = workspace()

    def switch(key: str) -> None:
        with progress("working"):
            work.open(work.own if key == OWN and work.own else Text.of_sample(key))

    files = [source.name for source in work.own.document.sources] if work.own else []
    names = {OWN: ", ".join(files) or t("source_own")} if files else {}
    names |= {name: name_of("source", name) for name in SAMPLES}
    bound(
        st.selectbox,
        "source",
        work.text.sample or OWN,
        switch,
        variant=names.get(OWN, ""),
        options=list(names),
        format_func=names.get,
        label_visibility="collapsed",
        filter_mode=None,
        width=290,
    )
    if st.button(t("use_own_text"), icon=":material/add:", type="primary"):
        st.dialog(t("use_own_text"), width="medium")(_own_text)()


def _own_text() -> None:
    # What was pasted stays when the dialog is closed, whether or not it was used.
    pasted = st.text_area(
        t("paste_label"),
        key="pasted",
        height=240,
        placeholder=t("paste_placeholder"),
        persist_state="session",
    )
    if st.button(t("paste_use"), type="primary"):
        _open([pasted], [])
    round_ = st.session_state.setdefault("upload_round", 0)
    files = st.file_uploader(t("upload_label"), accept_multiple_files=True, key=f"files-{round_}")
    if files:
        _open_files(files)
    st.caption(t("privacy", limit=MAX_APP_CHARS))


def _open_files(files: list[UploadedFile]) -> None:
    """Open every file that can be read, and report the others."""
    texts, problems = [], []
    with progress("reading_files"):
        for file in files:
            try:
                texts.append(load_bytes(file.getvalue(), file.name, Request(MAX_APP_CHARS)))
            except SummarizerError as error:
                message = error.message(language())
                problems.append(message if file.name in message else f"{file.name}: {message}")
    if texts:
        _open([*texts], problems)
    for problem in problems:
        notice(problem)


def _open(sources: list[str | Source], problems: list[str]) -> None:
    """Switch to the source and close the dialog, or stay and say what is wrong."""
    try:
        with progress("working"):
            workspace().open(Text(sources))
    except SummarizerError as error:
        show_error(error)
        return
    st.session_state.upload_round = st.session_state.get("upload_round", 0) + 1
    st.session_state.skipped_files = (workspace().text.id, problems)
    st.rerun()


def skipped_files() -> None:
    """Say why some of the files uploaded with the current text were left out, until dismissed."""
    text_id, problems = st.session_state.get("skipped_files", (None, []))
    if problems and text_id == workspace().text.id:
        with st.container(horizontal=True, vertical_alignment="center"):
            notice("\n".join([t("files_skipped"), *problems]))
            st.button(t("dismiss"), on_click=lambda: st.session_state.pop("skipped_files", None))
