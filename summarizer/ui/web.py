"""The bridge to the browser: serving web/, showing its views, and receiving their messages."""

import hashlib
import json
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import streamlit as st
from starlette.routing import BaseRoute, Mount
from starlette.staticfiles import StaticFiles

from summarizer.ui.i18n import language
from summarizer.ui.workspace import workspace

FOLDER = Path(__file__).parent / "web"
# The address changes with the files, so a browser never mixes old modules with new ones.
_DIGEST = hashlib.sha256(b"".join(f.read_bytes() for f in sorted(FOLDER.glob("*.*")))).hexdigest()
_BASE = f"/youyaku/{_DIGEST[:10]}"
_LOADER = (FOLDER / "loader.js").read_text(encoding="utf-8").replace("BASE", _BASE)


def routes() -> list[BaseRoute]:
    """Our modules, and the drawing libraries that the plotly and pyvis packages carry."""
    folders = {
        "/plotly": _package_folder("plotly") / "package_data",
        "/vis": _package_folder("pyvis") / "lib" / "vis-9.1.2",
        "": FOLDER,
    }
    return [Mount(_BASE + path, StaticFiles(directory=folder)) for path, folder in folders.items()]


def _package_folder(name: str) -> Path:
    spec = find_spec(name)
    assert spec and spec.origin
    return Path(spec.origin).parent


def mount(module: str, key: str, data: dict[str, Any], **callbacks: Any) -> None:
    """Show web/<module>.js. Its element lives on between reruns, and is given the new data."""
    component = st.components.v2.component("youyaku", js=_LOADER, isolate_styles=False)
    component(key=key, data={"module": module, **data}, **callbacks)


def view(module: str, key: str | None = None, **data: Any) -> None:
    """Show a view, telling it the language and which of its messages have been acted on."""
    context = {"strings": f"strings-{language()}", "received": workspace().received}
    mount(module, key or module, context | data)


def share(slot: str, name: str, encoded: str) -> None:
    """Hand views a large JSON value, by name. While it is unchanged it is not sent again."""
    mount("shared", f"shared-{slot}", {"slot": slot, "name": name, "encoded": encoded})


def encode(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
