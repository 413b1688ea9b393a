"""What every page has: the session, the styles, the heading, the text picker and the language."""

from functools import cache
from pathlib import Path

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from summarizer.errors import SummarizerError
from summarizer.messages import Message
from summarizer.ui.i18n import LANGUAGES, first_language, language, t
from summarizer.ui.shell import session
from summarizer.ui.shell.picker import column_pickers, source_picker
from summarizer.ui.state.workspace import Workspace, first_sample, workspace
from summarizer.ui.widgets.bound import bound, refusal
from summarizer.ui.widgets.controls import automatic_button
from summarizer.ui.widgets.notices import notice, progress, show_error, working


@cache
def _asset(name: str) -> str:
    return (Path(__file__).parent / name).read_text(encoding="utf-8")


def start() -> None:
    if "workspace" not in st.session_state:
        work = Workspace.of_sample(first_sample(first_language()))
        work.language = first_language()
        st.session_state.workspace = work
    st.set_page_config(page_title=t("app_name"), page_icon=_asset("icon.svg"), layout="wide")
    st.logo(_asset(f"logo-{language()}.svg"), size="large")


def show(pages: list[StreamlitPage]) -> None:
    page = st.navigation(pages, position="top")
    name = page.url_path or "experiment"
    work = workspace()
    if not work.ready:
        _begin(work)
    with work.lock:
        session.keep(work, name)
        # At a phone's width, Streamlit hides its own navigation behind an unlabelled arrow.
        with st.container(horizontal=True, horizontal_alignment="distribute", key="tabs"):
            for other in pages:
                st.page_link(other)
        _heading(work, name)
        with st.container(key="notices"):
            _notices(work)
            column_pickers(work)
        try:
            with working(work.settings):
                page.run()
        except SummarizerError as error:
            show_error(error)
            if name == "experiment":
                automatic_button()


def _begin(work: Workspace) -> None:
    session.await_browser(work)
    with st.container(key="hidden"), progress("working"):
        session.resume(work)
    if work.ready:
        st.rerun()
    st.stop()


def _heading(work: Workspace, name: str) -> None:
    with st.container(horizontal=True, vertical_alignment="center", key="heading"):
        with st.container(key="title"):
            st.title(t(f"title_{name}"), anchor=False)
        source_picker(work)
        bound(
            st.segmented_control,
            "language",
            language(),
            lambda code: setattr(work, "language", code),
            options=list(LANGUAGES),
            format_func=LANGUAGES.get,
            required=True,
            label_visibility="collapsed",
        )


def _notices(work: Workspace) -> None:
    """What went wrong, and what could not be read of the files, until it is dismissed."""
    lines = [
        (said.text if isinstance(said, Message) else said.message)(language()) for said in work.said
    ]
    if work.views.get("dismissed") != work.text.digest:
        lines += [
            ": ".join(filter(None, (source.name, said.text(language()))))
            for source in work.text.document.sources
            for said in source.notices
            if said.code != "other_columns"  # the column picker says it
        ]

    def dismiss() -> None:
        work.said, work.views["dismissed"] = [], work.text.digest

    if lines:
        with st.container(horizontal=True, vertical_alignment="center"):
            notice("\n".join(lines))
            st.button(t("dismiss"), on_click=dismiss)
    if refused := refusal():
        show_error(refused)
