"""What the reader asks about the text that a visitor has open, for that visitor alone."""

import json
from dataclasses import replace

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from summarizer.reading.pictures import MEDIA_TYPE, page_image
from summarizer.ui.bridge.routes import route
from summarizer.ui.state.summaries import run_anyway
from summarizer.ui.state.workspace import Workspace
from summarizer.work import checking


@route("pages/{text}/{document:int}/{page:int}/{width:int}")
def page(work: Workspace, request: Request) -> Response:
    asked, text = request.path_params, work.text
    sources = text.document.sources
    if asked["text"] != text.id or asked["document"] >= len(sources):
        return Response(status_code=404)
    picture = page_image(sources[asked["document"]], asked["page"], asked["width"])
    return Response(picture, media_type=MEDIA_TYPE)


@route("picks/{text}", "POST")
async def picks(work: Workspace, request: Request) -> Response:
    """The picks around the marks that are posted. The marks themselves come by the outbox."""
    with checking("bad_settings"):
        posted = json.loads(await request.body())
        pin, exclude = (tuple(sorted(posted[kind])) for kind in ("pin", "exclude"))

    def choose() -> Response:
        with work.lock:
            if request.path_params["text"] != work.text.id:
                return Response(status_code=404)
            summary, _ = run_anyway(work.text, replace(work.settings, pin=pin, exclude=exclude))
        return JSONResponse([step.index for step in summary.steps])

    return await run_in_threadpool(choose)
