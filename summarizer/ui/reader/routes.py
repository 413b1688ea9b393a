"""Pictures of the pages of the text that a visitor has open, for that visitor alone."""

from starlette.requests import Request
from starlette.responses import Response

from summarizer.reading.pictures import MEDIA_TYPE, page_image
from summarizer.ui.bridge.routes import route
from summarizer.ui.state.workspace import Workspace


@route("pages/{text}/{document:int}/{page:int}/{width:int}")
def page(work: Workspace, request: Request) -> Response:
    asked, text = request.path_params, work.text
    sources = text.document.sources
    if asked["text"] != text.id or asked["document"] >= len(sources):
        return Response(status_code=404)
    picture = page_image(sources[asked["document"]], asked["page"], asked["width"])
    return Response(picture, media_type=MEDIA_TYPE)
