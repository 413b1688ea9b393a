"""Reading what a visitor brings, outside their reruns, so that it can be watched and stopped."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor

from summarizer.errors import FileError, SummarizerError
from summarizer.limits import MAX_APP_CHARS
from summarizer.messages import Message
from summarizer.reading import load_bytes
from summarizer.reading.request import Request
from summarizer.source import Source
from summarizer.ui.shell.data import ReadingNews
from summarizer.ui.state.text import Text
from summarizer.ui.state.workspace import Workspace
from summarizer.work import Work, is_saved_work

MAX_TOGETHER_BYTES = 200_000_000
MAX_WORK_BYTES = 400_000_000  # that much in Base64, with the place of every character
# Apart from the server's own threads, which a class's scans would otherwise all take.
_READERS = ThreadPoolExecutor(64, "reader")


class _Cancelled(Exception):
    pass


async def read(
    work: Workspace, data: bytes, name: str, only_work: bool, language: str
) -> AsyncIterator[ReadingNews]:
    """Add a file to those that have arrived. The reading stops when nobody listens any more."""
    pages: tuple[int, int] | None = None
    listening = True

    def progress(done: int, total: int) -> None:
        nonlocal pages
        pages = done, total
        if not listening:
            raise _Cancelled

    reading = asyncio.wrap_future(_READERS.submit(_load, data, name, only_work, progress))
    try:
        while not (await asyncio.wait([reading], timeout=0.25))[0]:
            yield ReadingNews(pages=pages) if pages else ReadingNews()
        arrived = [*work.arrived, reading.result()]
        _check_size(arrived, name)
    except SummarizerError as error:
        yield ReadingNews(problem=error.message(language))
    else:
        work.arrived = arrived
        yield ReadingNews(read=True)
    finally:
        listening = False
        reading.cancel()


def _load(
    data: bytes, name: str, only_work: bool, progress: Callable[[int, int], None]
) -> Source | Work:
    if not only_work and not is_saved_work(data):
        return load_bytes(data, name, Request(MAX_APP_CHARS, progress=progress))
    try:
        return Work.from_bytes(data, MAX_APP_CHARS)
    except SummarizerError as error:
        raise FileError.of(name, error) from None


def _check_size(files: Iterable[Source | Work | str], name: str | None = None) -> None:
    sources = [s for f in files for s in (f.document.sources if isinstance(f, Work) else [f])]
    if sum(len(s.data or b"") for s in sources if isinstance(s, Source)) > MAX_TOGETHER_BYTES:
        error = SummarizerError("files_too_large", megabytes=MAX_TOGETHER_BYTES // 10**6)
        raise FileError.of(name, error) if name else error


def open_all(work: Workspace, pasted: str | None, add: bool, problems: list[str]) -> list[str]:
    """Each saved work becomes a text, and the other files together another. Gives their digests."""
    arrived, work.arrived = work.arrived if pasted is None else [], []
    sources: list[Source | str] = [each for each in arrived if isinstance(each, Source)]
    sources += [] if pasted is None else [pasted]
    if pasted is not None and not pasted.strip():
        raise SummarizerError("empty")
    with work.lock:
        digests = []
        if sources and add:
            _check_size([*work.text.document.sources, *sources])
            work.add(sources)
        elif sources:
            work.open(Text(sources))
        digests.append(work.entry.digest)
        for saved in arrived:
            if isinstance(saved, Work):
                work.reopen(saved)
                digests.append(work.entry.digest)
        work.said = [Message("file_left_out", problem=problem) for problem in problems]
    return [digest for digest in digests if digest]
