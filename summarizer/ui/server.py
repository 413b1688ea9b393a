"""Readying the process for many visitors, and keeping what docs/classroom.md promises them."""

import asyncio
import gc
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import numpy as np
import streamlit as st
from starlette.formparsers import MultiPartParser
from starlette.requests import Request
from starlette.responses import RedirectResponse
from starlette.routing import BaseRoute, Route
from streamlit import net_util, runtime

from summarizer.pipeline import summarize
from summarizer.reading import pictures
from summarizer.samples import sample
from summarizer.ui.bridge import views
from summarizer.ui.widgets.charts import score_chart
from summarizer.ui.widgets.graph import layout

_SWEEP_SECONDS = 10


def routes() -> list[BaseRoute]:
    def to_first_page(request: Request) -> RedirectResponse:
        return RedirectResponse(f"/?{request.url.query}".rstrip("?"))

    return [Route("/experiment", to_first_page), *views.routes()]


def _keep_private() -> None:
    """Streamlit has no option for either of these."""
    # At a handshake from an origin that it does not know, it would look up our addresses, the
    # public one at an outside service. A page that we served never needs that.
    net_util.get_external_ip = net_util.get_internal_ip = lambda: None  # type: ignore[assignment]
    # Its own uploader would write a file of over 1 MB to a temporary file.
    MultiPartParser.spool_max_size = sys.maxsize


@asynccontextmanager
async def lifespan(_: st.App) -> AsyncIterator[None]:
    # Streamlit imports pandas on first use, and Plotly fails in any other thread that meets it
    # half imported. So all that loads lazily is loaded before the first visitor.
    import pandas  # noqa: F401

    _keep_private()
    pictures.prepare()
    summarize(sample("report"))
    score_chart([0], [1.0])
    layout(np.ones((3, 3)))
    gc.freeze()  # collections then skip all that
    # A thread gives way at every NumPy call. At the default of 5 ms before it gets back in, a
    # click would take seconds whenever someone else's long text is being tokenized.
    sys.setswitchinterval(0.0002)
    sweeping = asyncio.create_task(_forget_those_who_left())
    yield
    sweeping.cancel()


async def _forget_those_who_left() -> None:
    """Streamlit drops an expired session only when someone else leaves, and never closes it."""
    manager: Any = runtime.get_instance()._session_mgr
    known: dict[str, Any] = {}
    while True:
        await asyncio.sleep(min(_SWEEP_SECONDS, st.get_option("server.disconnectedSessionTTL") / 2))
        manager._session_storage._cache.expire()
        living = {info.session.id: info.session for info in manager.list_sessions()}
        gone, known = [known[key] for key in known.keys() - living.keys()], living
        if gone:
            while gone:
                gone.pop().shutdown()
            gc.collect()  # a session's objects refer to each other
