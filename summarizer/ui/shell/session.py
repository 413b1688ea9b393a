"""A new session waits to hear what the browser has kept, and then tells it of every change."""

import ipaddress
import time
from contextlib import suppress

import streamlit as st

from summarizer.errors import SummarizerError
from summarizer.ui.bridge import inbox, routes, views
from summarizer.ui.i18n import LANGUAGES, language
from summarizer.ui.shell.data import KeptWork, SessionData
from summarizer.ui.state import kept
from summarizer.ui.state.link import link_of
from summarizer.ui.state.workspace import Workspace
from summarizer.work import checking

_PATIENCE = 30  # seconds


def in_class() -> bool:
    """Whether other computers can reach the app."""
    address = st.get_option("server.address") or ""
    with suppress(ValueError):
        return not ipaddress.ip_address(address).is_loopback
    return address != "localhost"


def await_browser(work: Workspace) -> None:
    """The run lasts meanwhile, so that after a restart the page stays as it was."""
    _mount(work, None)
    deadline = time.monotonic() + _PATIENCE
    while work.hello is None and not work.ready and time.monotonic() < deadline:
        time.sleep(0.02)
        st.session_state.get("workspace")  # at which Streamlit ends a run that is superseded


def resume(work: Workspace) -> None:
    """Act on the browser's hello. Nothing here calls Streamlit, which could end it halfway."""
    with work.lock:
        if work.hello is None:
            return
        hello = work.hello
        with suppress(SummarizerError), checking():
            work.received = int(hello.get("count", 0))
            kept.restore(work, hello.get("entries", []), hello.get("tab"))
            for letter in hello.get("pending", []):
                inbox.act_on(work, letter)
            named = hello.get("link", {}).get("lang"), hello.get("tab", {}).get("language")
            work.language = next((code for code in named if code in LANGUAGES), work.language)
            kept.arrive(work, hello)
        work.hello, work.ready = None, True


def keep(work: Workspace, page: str) -> None:
    """Drafts and references go apart, so that a click does not send them again."""
    work.note()
    entries = [entry for entry in work.recent if entry.key not in work.deleted]
    words = views.encode({"entries": {entry.key: entry.words() for entry in entries}})
    state = KeptWork(
        tab=kept.tab_of(work),
        link=link_of(work),
        heads=[entry.head() for entry in entries],
        deleted=sorted(work.deleted),
        wanted=work.wanted.digest if work.wanted else None,
        page=page,  # Streamlit clears the address when the page changes
    )
    _mount(work, state, words=(name := f"words-{hash(words)}"))
    with st.container(key="hidden"):
        views.share("words", name, words)


def _mount(work: Workspace, state: KeptWork | None, words: str | None = None) -> None:
    data = SessionData(
        address=routes.address(),
        language=language(),
        inClass=in_class(),
        received=work.received,
        kept=state,
        words=words,
    )
    context = {"strings": language(), "shared": ["words"]}
    views.mount("shell/session", "shell", context | data, on_outbox_change=inbox.receive)
