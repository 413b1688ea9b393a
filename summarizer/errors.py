"""The error that a user can cause, with its message in both languages."""

import tomllib
from functools import cache
from pathlib import Path


@cache
def catalogue(folder: Path) -> dict[str, dict[str, str]]:
    """Merge a folder's TOML files of `[key]` tables, each with an `en` and a `ja` template."""
    return {
        key: templates
        for file in sorted(folder.glob("*.toml"))
        for key, templates in tomllib.loads(file.read_text(encoding="utf-8")).items()
    }


class SummarizerError(ValueError):
    """Bad input or settings. `code` names a message in `messages/`; `details` fill it in."""

    def __init__(self, code: str, /, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def message(self, language: str = "en") -> str:
        """One line that names the cause, in "en" or "ja"."""
        template = catalogue(Path(__file__).parent / "messages")[self.code][language]
        return " ".join(template.format(**self.details).splitlines())

    def __str__(self) -> str:
        return self.message()
