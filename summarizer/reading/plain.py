"""Plain text."""

import chardet

from summarizer.errors import SummarizerError


def decode(data: bytes) -> str:
    encoding = chardet.detect(data, max_bytes=len(data) + 1, prefer_superset=True)["encoding"]
    if encoding is None:
        raise SummarizerError("file_binary")
    return data.decode(encoding, "replace").replace("\r\n", "\n").replace("\r", "\n")


def extract(data: bytes, limit: int) -> str:
    return decode(data)
