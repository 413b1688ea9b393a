"""What every page has: the session, the styles, the heading, the text picker and the language."""

from functools import cache
from pathlib import Path

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from summarizer.errors import SummarizerError
from summarizer.ui.bridge import views
from summarizer.ui.bridge.inbox import receive
from summarizer.ui.i18n import LANGUAGES, language, strings, t
from summarizer.ui.shell.picker import skipped_files, source_picker
from summarizer.ui.state.link import read_link, write_link
from summarizer.ui.state.workspace import workspace
from summarizer.ui.widgets.bound import bound, refusal
from summarizer.ui.widgets.controls import automatic_button
from summarizer.ui.widgets.notices import progress, show_error, working


@cache
def _asset(name: str) -> str:
    return (Path(__file__).parent / name).read_text(encoding="utf-8")


@cache
def _encoded_strings(code: str) -> str:
    return views.encode(strings(code))


def start() -> None:
    if "workspace" not in st.session_state:
        with progress("working"):
            st.session_state.workspace = read_link()
    st.set_page_config(page_title=t("app_name"), page_icon=_asset("icon.svg"), layout="wide")
    st.logo(_asset(f"logo-{language()}.svg"), size="large")


def show(pages: list[StreamlitPage]) -> None:
    page = st.navigation(pages, position="top")
    name = page.url_path or "experiment"
    work = workspace()
    st.html(f"<style>{_asset('page.css')}</style>")
    with st.container(key="hidden"):
        state = {"received": work.received, "language": language()}
        state |= {"draft": work.draft, "lesson": work.lesson}
        views.mount("bridge/outbox", "shell", state, on_outbox_change=receive)
        views.share("strings", f"strings-{language()}", _encoded_strings(language()))
    write_link(work)
    with work.lock:
        # At a phone's width, Streamlit hides its own navigation behind an unlabelled arrow.
        with st.container(horizontal=True, horizontal_alignment="distribute", key="tabs"):
            for other in pages:
                st.page_link(other)
        _heading(name)
        with st.container(key="notices"):
            skipped_files()
            if refused := refusal():
                show_error(refused)
        try:
            with working(work.settings):
                page.run()
        except SummarizerError as error:
            show_error(error)
            if name == "experiment":
                automatic_button()


def _heading(name: str) -> None:
    with st.container(horizontal=True, vertical_alignment="center", key="heading"):
        with st.container(key="title"):
            st.title(t(f"title_{name}"), anchor=False)
        source_picker()
        bound(
            st.segmented_control,
            "language",
            language(),
            lambda code: st.session_state.update(language=code),
            options=list(LANGUAGES),
            format_func=LANGUAGES.get,
            required=True,
            label_visibility="collapsed",
        )
