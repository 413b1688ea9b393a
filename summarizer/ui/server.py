"""Readying the process for many visitors, each of whom is served by a thread."""

import asyncio
import gc
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import numpy as np
import streamlit as st
from starlette.requests import Request
from starlette.responses import RedirectResponse
from starlette.routing import BaseRoute, Route

from summarizer.pipeline import summarize
from summarizer.reading import pictures
from summarizer.samples import sample
from summarizer.ui import privacy
from summarizer.ui.bridge import views
from summarizer.ui.widgets.charts import score_chart
from summarizer.ui.widgets.graph import layout


def routes() -> list[BaseRoute]:
    def to_first_page(request: Request) -> RedirectResponse:
        return RedirectResponse(f"/?{request.url.query}".rstrip("?"))

    return [Route("/experiment", to_first_page), *views.routes()]


@asynccontextmanager
async def lifespan(_: st.App) -> AsyncIterator[None]:
    # Streamlit imports pandas on first use, and Plotly fails in any other thread that meets it
    # half imported. So all that loads lazily is loaded before the first visitor.
    import pandas  # noqa: F401

    privacy.stay_inside()
    pictures.prepare()
    summarize(sample("report"))
    score_chart([0], [1.0])
    layout(np.ones((3, 3)))
    gc.freeze()  # collections then skip all that
    # A thread gives way at every NumPy call. At the default of 5 ms before it gets back in, a
    # click would take seconds whenever someone else's long text is being tokenized.
    sys.setswitchinterval(0.0002)
    sweeping = asyncio.create_task(privacy.forget_those_who_left())
    yield
    sweeping.cancel()
