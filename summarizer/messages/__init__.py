"""What the product says, in both languages.

A catalogue is TOML files of `[key]` tables, each with an `en` and a `ja` template. Templates are
`str.format`'s, with one addition for plurals: "{n:,} {n:sentence|sentences}".
"""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

FOLDER = Path(__file__).parent


@cache
def catalogue(folder: Path = FOLDER) -> dict[str, dict[str, str]]:
    """The templates of every TOML file under a folder, by key and language."""
    return {
        key: templates
        for file in sorted(folder.rglob("*.toml"))
        for key, templates in tomllib.loads(file.read_text(encoding="utf-8")).items()
    }


def parts(template: str) -> list[tuple[str, str | None, str]]:
    """A template as (literal text, the field after it or None, that field's format)."""
    return [(text, field, spec or "") for text, field, spec, _ in Formatter().parse(template)]


class _Wording(Formatter):
    def __init__(self, language: str) -> None:
        self.language = language

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Message):
            return value.text(self.language)
        if "|" in format_spec:
            one, other = format_spec.split("|")
            return one if value == 1 else other
        return format(value, format_spec)


def fill(template: str, language: str, values: Mapping[str, object]) -> str:
    """A value that is itself a Message is said in the same language."""
    return _Wording(language).vformat(template, (), values)


class Message:
    """Something to tell a person, in whichever language they turn out to read.

    >>> Message("export_summary").text("ja")
    '要約'
    """

    def __init__(self, code: str, /, **details: object) -> None:
        self.code = code
        self.details = details

    def text(self, language: str = "en") -> str:
        """One line, in "en" or "ja"."""
        line = fill(catalogue()[self.code][language], language, self.details)
        return " ".join(line.splitlines())

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"Message({self.text()!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.code)
