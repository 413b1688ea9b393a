"""Acting on what the views send.

A page's folder adds topics of its own in a `topics.py`, which is imported when the server starts.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import streamlit as st

from summarizer.budget import Budget
from summarizer.errors import SummarizerError
from summarizer.limits import MAX_APP_CHARS
from summarizer.ui.bridge.data import Letter
from summarizer.ui.state.entry import Entry
from summarizer.ui.state.workspace import Workspace, workspace

Handler = Callable[[Workspace, Any], None]
Writer = Callable[[Entry, Any], None]
_HANDLERS: dict[str, Handler] = {}
_WRITERS: dict[str, Writer] = {}


def topic(name: str) -> Callable[[Handler], Handler]:
    """Call the function for `send(name, value)`.

    It is also called for `send("<name>-<text.id>", value)`, but only while that text is open.
    """

    def register(handler: Handler) -> Handler:
        _HANDLERS[name] = handler
        return handler

    return register


def writing(name: str) -> Callable[[Writer], Writer]:
    """Call the function for `send("<name>-<text.id>", value)`, with that text's entry.

    The page still shows a text for a moment after another was opened, and typing goes on.
    """

    def register(writer: Writer) -> Writer:
        _WRITERS[name] = writer
        return writer

    return register


def receive() -> None:
    """The browser numbers its messages, and repeats them until it sees the number echoed."""
    work = workspace()
    letters: list[Letter] = (st.session_state.get("shell") or {}).get("outbox") or []
    with work.lock:
        for letter in letters:
            if work.ready and letter["number"] > work.received:
                act_on(work, letter)
                work.received = letter["number"]


def act_on(work: Workspace, letter: Letter) -> None:
    """A value that is refused changes nothing, and the view goes back to what Python has."""
    name = letter["topic"]
    kind, _, text_id = name.rpartition("-")
    if name.startswith("views/"):
        work.views[name.removeprefix("views/")] = letter["value"]
    elif kind in _WRITERS and (entry := work.entry_of(text_id)):
        _WRITERS[kind](entry, letter["value"])
    elif handler := _HANDLERS.get(name.removesuffix(f"-{work.text.id}")):
        with suppress(SummarizerError):
            handler(work, letter["value"])


@topic("marks")
def _marks(work: Workspace, marks: dict[str, list[int]]) -> None:
    work.change(pin=tuple(sorted(marks["pin"])), exclude=tuple(sorted(marks["exclude"])))


@topic("lambda")
def _lambda(work: Workspace, value: float) -> None:
    work.change(mmr_lambda=value)


@topic("budget")
def _budget(work: Workspace, budget: dict[str, Any]) -> None:
    work.change(budget=Budget(**budget))


@writing("draft")
def _draft(entry: Entry, draft: str | None) -> None:
    entry.draft.write(None if draft is None else draft[:MAX_APP_CHARS])


@writing("keep-draft")
def _keep_draft(entry: Entry, draft: str) -> None:
    """Sent with the editor's words just before a button replaces them."""
    entry.draft.write(draft[:MAX_APP_CHARS])
    entry.draft.write(None)
