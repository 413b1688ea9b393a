"""What every view is given besides its own data."""

from typing import Any, NotRequired, TypedDict


class Mounted(TypedDict):
    module: str
    strings: NotRequired[str]  # the language
    received: NotRequired[int]  # the number of the last message that Python has acted on
    shared: NotRequired[list[str]]


class SharedValue(TypedDict):
    slot: str
    name: str
    encoded: str


class Letter(TypedDict):
    """From the browser to Python."""

    topic: str
    value: Any
    number: int
