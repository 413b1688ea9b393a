"""`summarize --each`: many files, one line of JSON for each, in the order given."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial
from typing import Any, BinaryIO

from tqdm import tqdm

from summarizer.cli.inputs import load, notices
from summarizer.cli.pool import results
from summarizer.cli.streams import locale_language, report
from summarizer.errors import FileError, SummarizerError
from summarizer.export.data import as_dict, dumps
from summarizer.messages import Message
from summarizer.pipeline import summarize

# A file's line of JSON, what is to be said about it, and whether it failed.
Result = tuple[bytes, Sequence[Message | str], bool]


def summarize_each(
    names: Sequence[str],
    column: str | None,
    options: dict[str, Any],
    jobs: int,
    progress: bool | None,
    stream: BinaryIO,
) -> int:
    """Report a bad file and go on. The status is 1 if there was any."""
    status = 0
    if "-" in names:  # only this process has standard input
        jobs = 1
    work = partial(_summarize_one, column, options, progress)
    with closing(results(work, names, jobs, progress, "file", _refusal)) as lines:
        for line, remarks, failed in lines:
            with tqdm.external_write_mode():
                stream.write(line)
                stream.flush()
                for remark in remarks:
                    report(remark)
            status |= failed
    return status


def _summarize_one(
    column: str | None, options: dict[str, Any], progress: bool | None, name: str
) -> Result:
    try:
        source = load(name, column, progress)
        line = dumps({"file": name} | as_dict(summarize(source, **options)))
    except SummarizerError as error:
        return _refusal(name, error)
    except MemoryError:
        return _refusal(name, SummarizerError("out_of_memory"))
    return line, notices(name, source), False


def _refusal(name: str, error: SummarizerError) -> Result:
    named = error if isinstance(error, FileError) else FileError.of(name, error)
    message = named.message(locale_language())
    return dumps({"file": name, "error": message, "code": error.code}), [message], True
