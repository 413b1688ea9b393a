"""Another system's summaries, matched to the items of a corpus."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, BinaryIO

from summarizer.errors import FileError, SummarizerError
from summarizer.evaluation.corpus import Item, from_file, json_lines

Outputs = os.PathLike[str] | Iterable[str] | Iterable[Mapping[str, Any]]


def align(name: str, outputs: Outputs, items: Sequence[Item], partial: bool) -> list[str]:
    """A summary for each item. They come as texts in order, as {"id", "summary"} or in a file.

    If the items are only the first `partial` of their corpus, there may be more texts.
    """
    given: list[Any]
    if isinstance(outputs, os.PathLike):
        path = os.fsdecode(outputs)
        given = from_file(path, lambda file: _read(path, file))
    else:
        given = list(outputs)
    if given and all(isinstance(each, Mapping) and "id" in each for each in given):
        given = _by_id(name, given, items)
    texts = [each.get("summary") if isinstance(each, Mapping) else each for each in given]
    if not all(isinstance(text, str) for text in texts):
        raise SummarizerError("outputs_not_text", name=name)
    if len(texts) < len(items) or (len(texts) > len(items) and not partial):
        raise SummarizerError("outputs_count", name=name, count=len(texts), items=len(items))
    return [str(text) for text in texts[: len(items)]]


def _by_id(name: str, given: list[Any], items: Sequence[Item]) -> list[Any]:
    found = {str(each["id"]): each for each in given}
    if len(found) < len(given) or len({item.id for item in items}) < len(items):
        raise SummarizerError("outputs_same_id", name=name)
    if missing := [item.id for item in items if item.id not in found]:
        raise SummarizerError("outputs_missing", name=name, id=missing[0])
    return [found[item.id] for item in items]


def _read(path: str, file: BinaryIO) -> list[Any]:
    """JSON Lines by its name; any other file has one summary a line."""
    if path.lower().removesuffix(".gz").endswith((".jsonl", ".json", ".ndjson")):
        return [fields for _, fields in json_lines(path, file)]
    try:
        return [line.decode("utf-8-sig") for line in file.read().splitlines()]
    except UnicodeDecodeError:
        raise FileError("corpus_not_utf8", file=path) from None
