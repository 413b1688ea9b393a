"""What Python hands view.js, and what it sends back."""

from typing import NotRequired, TypedDict


class ReferenceData(TypedDict):
    """`earlier` has the newest first. An empty `draft` or `example` is not on offer."""

    topic: str
    reference: str
    earlier: list[str]
    draft: str
    example: str


class ReferenceChange(TypedDict):
    """A button also sends what it `replaced`, which Python may not have heard yet."""

    text: str
    replaced: NotRequired[str]
