"""`summarize --each`: many files, one line of JSON for each, in the order given."""

import signal
import sys
from collections.abc import Callable, Generator, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import closing
from functools import partial
from typing import Any, BinaryIO

from tqdm import tqdm

from summarizer.cli.streams import load, locale_language, report
from summarizer.errors import SummarizerError
from summarizer.export.data import as_dict, dumps
from summarizer.pipeline import summarize
from summarizer.reading import FileError

# A file's line of JSON, and its error message if it has one.
Result = tuple[bytes, str | None]


def summarize_each(
    names: Sequence[str],
    options: dict[str, Any],
    jobs: int,
    progress: bool | None,
    stream: BinaryIO,
) -> int:
    """Report a bad file and go on. The status is 1 if there was any."""
    status = 0
    hidden = not (sys.stderr.isatty() if progress is None else progress)
    with closing(_results(partial(_summarize_one, options), names, jobs)) as results:
        for line, error in tqdm(results, total=len(names), unit="file", disable=hidden):
            with tqdm.external_write_mode():
                stream.write(line)
                stream.flush()
                if error:
                    report(error)
                    status = 1
    return status


def _summarize_one(options: dict[str, Any], name: str) -> Result:
    try:
        return dumps({"file": name} | as_dict(summarize(load(name), **options))), None
    except SummarizerError as error:
        named = error if isinstance(error, FileError) else FileError.of(name, error)
        message = named.message(locale_language())
        return dumps({"file": name, "error": message, "code": error.code}), message


def _results(
    work: Callable[[str], Result], names: Sequence[str], jobs: int
) -> Generator[Result, None, None]:
    jobs = min(jobs, len(names), 61)  # Windows takes no more
    if jobs == 1 or "-" in names:  # only this process has standard input
        yield from map(work, names)
        return
    # Ctrl-C ends the workers without a traceback from each.
    pool = ProcessPoolExecutor(
        jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_DFL)
    )
    try:
        yield from pool.map(work, names)
    except BrokenProcessPool:
        raise SummarizerError("worker_died") from None
    finally:
        pool.shutdown(cancel_futures=True)
