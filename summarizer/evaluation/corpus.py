"""A corpus: JSON Lines of documents with their reference summaries, perhaps gzipped."""

import codecs
import gzip
import json
import os
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from summarizer.errors import FileError, SummarizerError
from summarizer.messages import Message
from summarizer.text.language import LANGUAGES

_GZIP_MAGIC = b"\x1f\x8b"


@dataclass(frozen=True)
class Item:
    """One line of the file `corpus`. Where `lang` is None, the language is detected."""

    corpus: str
    line: int
    id: str
    lang: str | None
    documents: list[str]
    references: list[str]
    query: str | None


class LineError(SummarizerError):
    """An error about one line of a corpus, whose message begins with that line's number."""

    @classmethod
    def of(cls, corpus: str, line: int, error: SummarizerError) -> "LineError":
        return cls(error.code, **{**error.details, "corpus": corpus, "line": line})

    def message(self, language: str = "en") -> str:
        name, line, reason = self.details["corpus"], self.details["line"], super().message(language)
        return Message("corpus_line", name=name, line=line, reason=reason).text(language)


def read_corpus(path: str | os.PathLike[str], limit: int | None = None) -> list[Item]:
    """The items, or the first `limit`. All are checked before any is returned."""
    name = os.fsdecode(path)
    try:
        with open(name, "rb") as file:
            lines = gzip.open(file) if file.peek().startswith(_GZIP_MAGIC) else file  # noqa: SIM115
            items = list(islice(_items(name, lines), limit))
    except FileNotFoundError:
        raise FileError("file_missing", file=name) from None
    except OSError as error:
        raise FileError("file_unreadable", file=name, reason=error.strerror) from None
    if not items:
        raise FileError("corpus_empty", file=name)
    return items


def _items(corpus: str, lines: Iterable[bytes]) -> Iterator[Item]:
    number = 0
    try:
        for number, line in enumerate(lines, 1):
            if content := line.removeprefix(codecs.BOM_UTF8).strip():
                yield _item(corpus, number, _fields(content))
    except SummarizerError as error:
        raise LineError.of(corpus, number, error) from None
    except (EOFError, gzip.BadGzipFile, zlib.error):
        raise LineError("corpus_damaged", corpus=corpus, line=number + 1) from None


def _fields(line: bytes) -> dict[str, Any]:
    try:
        fields = json.loads(line.decode("utf-8"))
    except UnicodeDecodeError:
        raise SummarizerError("corpus_not_utf8") from None
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise SummarizerError("corpus_not_json")
    return fields


def _item(corpus: str, line: int, fields: dict[str, Any]) -> Item:
    lang, query = _string(fields, "lang"), _string(fields, "query")
    if lang and lang not in LANGUAGES:
        raise SummarizerError("unknown", setting="lang", value=lang, known=", ".join(LANGUAGES))
    documents, references = _texts(fields, "documents"), _texts(fields, "references")
    return Item(corpus, line, str(fields.get("id", line)), lang, documents, references, query)


def _string(fields: dict[str, Any], name: str) -> str | None:
    value = fields.get(name)
    if not isinstance(value, str | None):
        raise SummarizerError("corpus_needs_string", field=name)
    return (value or "").strip() or None


def _texts(fields: dict[str, Any], name: str) -> list[str]:
    """A lone text stands for a list of one. Blank texts are dropped."""
    value = fields.get(name)
    texts: list[Any] = value if isinstance(value, list) else [value]
    if not all(isinstance(text, str) for text in texts) or not any(map(str.strip, texts)):
        raise SummarizerError("corpus_needs_texts", field=name)
    return list(filter(str.strip, texts))
