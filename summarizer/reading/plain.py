"""Plain text, in any encoding that Japanese and English are saved in."""

import re
from dataclasses import replace

import chardet
import webencodings

from summarizer.errors import SummarizerError
from summarizer.limits import check_length
from summarizer.messages import Message
from summarizer.reading import aozora
from summarizer.reading.request import Request
from summarizer.source import Source
from summarizer.text.guess import guess

_UNICODE = (
    *("ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
# Japanese and English only: with Chinese among them, a few kanji in EUC-JP would be taken for it.
_LEGACY = ("cp1252", "cp932", "euc_jis_2004", "iso2022_jp_2", "iso2022_jp_2004", "iso2022_jp_ext")
# Labels that servers put on anything, that name no encoding, or that the bytes themselves show.
_UNHELPFUL = ("windows-1252", "utf-8", "replacement", "x-user-defined", "iso-2022-jp")
_CLOCK = re.compile(r":\d(?<=\d:\d)")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")  # a terminal's codes, as in piped output


def read(data: bytes, request: Request) -> Source:
    text = _COLOUR.sub("", decode(data, request.charset))
    check_length(len(text), request.limit)
    if aozora.is_aozora(text):
        return noting_damage(aozora.read(text))
    return noting_damage(_as_transcript(text, request.limit) or guess(text))


def _as_transcript(text: str, limit: int) -> Source | None:
    if not _CLOCK.search(text):  # which spares a short run the import
        return None
    from summarizer.reading import timed

    return timed.read_text(text, limit)


def decode(data: bytes, charset: str | None = None) -> str:
    """The characters, with "\\n" for every line end. `charset` is what HTTP or a page declared."""
    declared = _codecs(charset)
    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=_UNICODE + (declared or _LEGACY),
        no_match_encoding=(*declared, "utf-8")[0],
        prefer_superset=True,
    )
    if found["encoding"] is None:
        raise SummarizerError("file_binary")
    return data.decode(found["encoding"], "replace").replace("\r\n", "\n").replace("\r", "\n")


def _codecs(label: str | None) -> tuple[str, ...]:
    """What a browser takes a label to mean: Shift_JIS is CP932, and EUC-JP has ①."""
    encoding = webencodings.lookup(label or "")
    if encoding is None or encoding.name in _UNHELPFUL:
        return ()
    return ("euc_jis_2004" if encoding.name == "euc-jp" else encoding.codec_info.name,)


def noting_damage(source: Source) -> Source:
    """With a notice if some bytes were no characters."""
    if not (count := source.text.count("\ufffd")):
        return source
    return replace(source, notices=(*source.notices, Message("text_damaged", count=count)))
