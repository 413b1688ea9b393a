"""Starting the server, from an installed package or a checkout."""

import json
import os
from pathlib import Path

from streamlit.web.cli import main as streamlit


def launch(host: str | None, port: int | None, models: dict[str, list[str]]) -> None:
    """`models` are offered to visitors, by similarity."""
    os.environ["YOUYAKU_MODELS"] = json.dumps(models)
    package = Path(__file__).parent.parent
    installed = package / "_app" / "app.py"
    command = ["run", str(installed if installed.exists() else package.parent / "app.py")]
    command += ["--server.address", host] if host else []
    command += ["--server.port", str(port)] if port else []
    streamlit(command, prog_name="streamlit")  # exits by itself, also on Ctrl-C
