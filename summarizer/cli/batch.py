"""`summarize --each`: many files, one line of JSON for each, in the order given."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial
from typing import Any, BinaryIO

from tqdm import tqdm

from summarizer.cli.pool import results
from summarizer.cli.streams import load, locale_language, report
from summarizer.errors import FileError, SummarizerError
from summarizer.export.data import as_dict, dumps
from summarizer.pipeline import summarize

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
    if "-" in names:  # only this process has standard input
        jobs = 1
    work = partial(_summarize_one, options)
    with closing(results(work, names, jobs, progress, "file")) as lines:
        for line, error in lines:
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
