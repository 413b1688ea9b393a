"""The interface's two languages. The wording is in each folder's TOML files."""

from collections.abc import Iterable
from pathlib import Path

import streamlit as st

from summarizer.messages import catalogue, fill, parts

LANGUAGES = {"ja": "日本語", "en": "English"}
FOLDER = Path(__file__).parent


def first_language() -> str:
    """The link's, or else the browser's."""
    browser = "ja" if (st.context.locale or "ja").startswith("ja") else "en"
    linked = st.query_params.get("lang", "")
    return linked if linked in LANGUAGES else browser


def language() -> str:
    code: str = st.session_state.workspace.language
    return code


def t(key: str, /, **values: object) -> str:
    return fill(catalogue(FOLDER)[key][language()], language(), values)


def name_of(setting: str, value: str) -> str:
    """The name of a table entry. One that has no translation yet goes by its own."""
    key = f"{setting}_{value}"
    return t(key) if key in catalogue(FOLDER) else value


def glossary(setting: str, values: Iterable[str]) -> str | None:
    """A Markdown list of what each of a setting's values means, if any is explained."""
    lines = [
        f"- **{name_of(setting, value)}**: {t(key)}"
        for value in values
        if (key := f"about_{setting}_{value}") in catalogue(FOLDER)
    ]
    return "\n".join(lines) or None


def strings(code: str) -> dict[str, list[tuple[str, str | None, str]]]:
    """Every template in one language, taken apart for the browser to fill in."""
    return {key: parts(templates[code]) for key, templates in catalogue(FOLDER).items()}
