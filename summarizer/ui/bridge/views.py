"""Serving the JavaScript and styles of ui/, and showing the views that they make."""

import hashlib
import json
import mimetypes
from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import streamlit as st
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from summarizer.ui.bridge.routes import ROUTES
from summarizer.ui.i18n import LANGUAGES, language, strings
from summarizer.ui.state.workspace import workspace

FOLDER = Path(__file__).parent.parent
# What all views share comes first, so that a page's own rules win.
_STYLES = sorted(
    FOLDER.rglob("*.css"),
    key=lambda file: (file.parent.name != "widgets", file.name in ("view.css", "page.css"), file),
)
# The address changes with the files, so a browser never mixes old modules with new ones.
_CODE = [*sorted(FOLDER.rglob("*.js")), *sorted(FOLDER.rglob("*.toml")), *_STYLES]
BASE = f"/youyaku/{hashlib.sha256(b''.join(map(Path.read_bytes, _CODE))).hexdigest()[:10]}"
_LOADER = (FOLDER / "bridge" / "loader.js").read_text(encoding="utf-8").replace("BASE", BASE)
_SCRIPT = "text/javascript"
mimetypes.add_type(_SCRIPT, ".js")  # Windows' registry may say text/plain, which browsers refuse


class _Scripts(StaticFiles):
    """Serves a folder's JavaScript, and none of what lies beside it."""

    def get_path(self, scope: Scope) -> str:
        path = super().get_path(scope)
        return path if path.endswith(".js") else ""


def routes() -> list[BaseRoute]:
    """The pages' routes, our styles and modules, and the libraries that plotly and pyvis carry."""
    for file in [*sorted(FOLDER.glob("*/routes.py")), *sorted(FOLDER.glob("*/topics.py"))]:
        import_module(f"summarizer.ui.{file.parent.name}.{file.stem}")
    styles = b"".join(file.read_bytes() for file in _STYLES)
    folders = {
        "/plotly": _package_folder("plotly") / "package_data",
        "/vis": _package_folder("pyvis") / "lib" / "vis-9.1.2",
        "": FOLDER,
    }
    return [
        *ROUTES,
        _constant("styles.css", styles, "text/css"),
        *(
            _constant(f"strings-{code}.js", f"export default {encode(strings(code))}", _SCRIPT)
            for code in LANGUAGES
        ),
        *(Mount(BASE + path, _Scripts(directory=folder)) for path, folder in folders.items()),
    ]


def _constant(name: str, content: str | bytes, media_type: str) -> Route:
    return Route(f"{BASE}/{name}", lambda _: Response(content, media_type=media_type))


def _package_folder(name: str) -> Path:
    spec = find_spec(name)
    assert spec and spec.origin
    return Path(spec.origin).parent


def mount(module: str, key: str, data: Mapping[str, Any], **options: Any) -> None:
    """Show ui/<module>.js. Its element lives on between reruns, and is given the new data."""
    component = st.components.v2.component("youyaku", js=_LOADER, isolate_styles=False)
    component(key=key, data={"module": module, **data}, **options)


def view(folder: str, key: str | None = None, **data: Any) -> None:
    """Show a folder's view.js, telling it the language and which messages have been acted on.

    The fields `text`, `ranking` and `scene`, and any that the field `shared` lists, name values
    that were given to `share`. The view gets the values themselves.
    """
    context = {"strings": language(), "received": workspace().received}
    mount(f"{folder}/view", key or folder, context | data)


def share(slot: str, name: str, encoded: str) -> None:
    """Hand views a large JSON value, by name. While it is unchanged it is not sent again."""
    mount("bridge/shared", f"shared-{slot}", {"slot": slot, "name": name, "encoded": encoded})


def encode(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
