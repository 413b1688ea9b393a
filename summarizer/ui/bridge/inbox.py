"""Acting on what the views send: marks, slider positions and the draft."""

from contextlib import suppress
from typing import Any

import streamlit as st

from summarizer.budget import Budget
from summarizer.errors import SummarizerError
from summarizer.limits import MAX_APP_CHARS
from summarizer.ui.state.workspace import Workspace, workspace


def receive() -> None:
    """The browser numbers its messages, and repeats them until it sees the number echoed."""
    work = workspace()
    for message in (st.session_state.get("shell") or {}).get("outbox") or []:
        if message["number"] > work.received:
            with suppress(SummarizerError):
                _apply(work, message["topic"], message["value"])
            work.received = message["number"]


def _apply(work: Workspace, topic: str, value: Any) -> None:
    if topic == f"marks-{work.text.id}":
        work.change(pin=tuple(sorted(value["pin"])), exclude=tuple(sorted(value["exclude"])))
    elif topic == "lambda":
        work.change(mmr_lambda=value)
    elif topic == "budget":
        work.change(budget=Budget(**value))
    elif topic == "draft":
        work.write(None if value is None else value[:MAX_APP_CHARS])
