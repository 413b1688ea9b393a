"""What the shell's scripts are given."""

from typing import Any, NotRequired, TypedDict


class KeptWork(TypedDict):
    """What the browser is to keep. `heads` and `words` are the two parts of the recent entries."""

    tab: dict[str, Any]
    link: dict[str, str]
    heads: list[dict[str, Any]]
    deleted: list[str]
    wanted: str | None  # the digest of sources that the server needs back
    page: str


class SessionData(TypedDict):
    address: str
    language: str
    inClass: bool
    received: int
    kept: KeptWork | None  # None until the browser has said what it has
    words: NotRequired[Any]


class ShelvedText(TypedDict):
    key: str
    name: str


class Uploading(TypedDict):
    fileBytes: int
    workBytes: int


class PickerData(Uploading):
    language: str
    chars: int
    canAdd: bool
    shelved: list[ShelvedText]
    deleted: list[str]


class Download(TypedDict):
    label: str
    path: str
    name: str


class MenuData(Uploading):
    downloads: list[Download]
    opensWork: bool


class ReadingNews(TypedDict, total=False):
    """A line of the answer to an upload."""

    pages: tuple[int, int]
    problem: str
    read: bool
