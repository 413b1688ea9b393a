"""Sparing the garbage collector work that could free nothing."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def paused() -> Iterator[None]:
    """For making many small objects that all stay, such as a text's sentences or words.

    Their number would otherwise set off searches of the whole heap, a tenth of a summary's time.
    """
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()
