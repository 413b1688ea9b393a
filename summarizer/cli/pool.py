"""Doing one piece of work for many inputs, in several processes and with a progress bar."""

import signal
import sys
from collections.abc import Callable, Generator, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import closing
from typing import TypeVar

from tqdm import tqdm

from summarizer.errors import SummarizerError

Input = TypeVar("Input")
Output = TypeVar("Output")


def results(
    work: Callable[[Input], Output],
    inputs: Sequence[Input],
    jobs: int = 1,
    progress: bool | None = None,
    unit: str = "item",
) -> Generator[Output, None, None]:
    """In the order of the inputs. Unless `progress` says, the bar shows on a terminal."""
    hidden = not (sys.stderr.isatty() if progress is None else progress)
    with closing(_map(work, inputs, jobs)) as outputs:
        yield from tqdm(outputs, total=len(inputs), unit=unit, disable=hidden)


def _map(
    work: Callable[[Input], Output], inputs: Sequence[Input], jobs: int
) -> Generator[Output, None, None]:
    jobs = min(jobs, len(inputs), 61)  # Windows takes no more
    if jobs <= 1:
        yield from map(work, inputs)
        return
    # Ctrl-C ends the workers without a traceback from each.
    pool = ProcessPoolExecutor(
        jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_DFL)
    )
    try:
        yield from pool.map(work, inputs)
    except BrokenProcessPool:
        raise SummarizerError("worker_died") from None
    finally:
        pool.shutdown(cancel_futures=True)
