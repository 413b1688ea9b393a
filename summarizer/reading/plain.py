"""Plain text, in any encoding that Japanese and English are saved in."""

import re

import chardet

from summarizer.errors import SummarizerError
from summarizer.limits import check_length
from summarizer.reading import aozora
from summarizer.reading.request import Request
from summarizer.source import Source
from summarizer.text.guess import guess

# The last line is there so that such a text is refused for its language, not misread.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "cp1252"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp932", "euc_jis_2004", "iso2022_jp_2", "iso2022_jp_2004", "iso2022_jp_ext"),
    *("gb18030", "big5hkscs", "cp949", "cp1251"),
)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")  # a terminal's codes, as in piped output


def decode(data: bytes) -> str:
    """The characters, with "\\n" for every line end. chardet also reads HTML's meta charset."""
    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        prefer_superset=True,
        include_encodings=_ENCODINGS,
        no_match_encoding="utf-8",
    )
    if found["encoding"] is None:
        picture = (found["mime_type"] or "").startswith("image/")
        raise SummarizerError("file_picture" if picture else "file_binary")
    # English with one accent scores low in CP1252. Any other such guess is damaged UTF-8.
    if found["confidence"] < 0.05 and found["encoding"] != "Windows-1252":
        raise SummarizerError("file_encoding")
    return data.decode(found["encoding"], "replace").replace("\r\n", "\n").replace("\r", "\n")


def read(data: bytes, request: Request) -> Source:
    return guess(_extract(data, request.limit))


def _extract(data: bytes, limit: int) -> str:
    text = _COLOUR.sub("", decode(data))
    check_length(len(text), limit)
    return aozora.clean(text) if aozora.is_aozora(text) else text
