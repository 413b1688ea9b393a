"""What goes between the shell's scripts and the server outside a rerun: files, in both directions.

Bodies are read into memory, never into a temporary file.
"""

import json
from urllib.parse import unquote

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse

from summarizer.errors import SummarizerError
from summarizer.export import FORMATS, marked
from summarizer.export.passages import encode
from summarizer.ui.bridge.routes import language_of, route
from summarizer.ui.shell import uploads
from summarizer.ui.state.summaries import run_anyway
from summarizer.ui.state.workspace import Workspace
from summarizer.work import checking, optional, typed

_BYTES = "application/octet-stream"


async def _body(request: Request) -> bytes:
    parts, size = [], 0
    async for part in request.stream():
        parts.append(part)
        if (size := size + len(part)) > uploads.MAX_WORK_BYTES:
            raise SummarizerError("file_too_large", megabytes=uploads.MAX_WORK_BYTES // 10**6)
    return b"".join(parts)


@route("hello", "POST")
async def _hello(work: Workspace, request: Request) -> Response:
    with checking():
        hello = typed(json.loads(await _body(request)), dict)
    work.hello = None if work.ready else hello
    return Response()


@route("pack/{digest}")
def _hand_over(work: Workspace, request: Request) -> Response:
    data = work.packs.hand_over(request.path_params["digest"], request.headers.get("X-Seal"))
    return _file(data) if data else Response(status_code=404)


@route("pack/{digest}", "POST")
async def _take_back(work: Workspace, request: Request) -> Response:
    digest, seal = request.path_params["digest"], request.headers.get("X-Seal")
    await run_in_threadpool(work.packs.take_back, digest, await _body(request), seal)
    return Response()


@route("file", "POST")
async def _read_file(work: Workspace, request: Request) -> Response:
    """Answers with lines of ReadingNews. To hang up is to cancel."""
    with checking("bad_settings"):
        about = json.loads(unquote(request.headers["X-File"]))
        name, only_work = typed(about["name"], str), bool(about.get("onlyWork"))
        if about.get("first"):
            work.arrived = []
    news = uploads.read(work, await _body(request), name, only_work, language_of(request))
    # An event stream is the one type that is neither compressed nor held back on its way.
    return StreamingResponse(
        (json.dumps(line) + "\n" async for line in news), media_type="text/event-stream"
    )


@route("open", "POST")
async def _open(work: Workspace, request: Request) -> Response:
    """Open the files that were read, or a pasted text. Answers with the packs to be kept."""
    with checking("bad_settings"):
        asked = json.loads(await _body(request))
        pasted, add = optional(asked.get("pasted"), str), bool(asked.get("add"))
        problems = [typed(problem, str) for problem in asked.get("problems", [])]
    return JSONResponse(await run_in_threadpool(uploads.open_all, work, pasted, add, problems))


@route("saved")
def _saved(work: Workspace, _: Request) -> Response:
    with work.lock:
        saved = work.saved()
    return _file(saved.to_bytes())


@route("export/{name}")
def _export(work: Workspace, request: Request) -> Response:
    """`name` is a format, "draft", or the number of the document to make a marked copy of."""
    name = request.path_params["name"]
    with work.lock:
        summary, _ = run_anyway(work.text, work.settings)
        draft = work.draft if (work.draft or "").strip() else None
    if name in FORMATS:
        return _file(FORMATS[name].render(summary, draft))
    if name in map(str, range(len(summary.document.sources))):
        return _file(marked(summary, int(name), draft))
    return _file(encode(draft or "")) if name == "draft" else Response(status_code=404)


def _file(data: bytes) -> Response:
    # Compressing a large file would hold up the event loop, and with it every visitor.
    return Response(data, media_type=_BYTES, headers={"Content-Encoding": "identity"})
