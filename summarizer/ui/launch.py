"""Starting the server, from an installed package or a checkout."""

import json
import os
from pathlib import Path

from streamlit import net_util
from streamlit.web.cli import main as streamlit


def launch(host: str | None, port: int | None, models: dict[str, list[str]]) -> None:
    """`models` are offered to visitors, by similarity."""
    os.environ["YOUYAKU_MODELS"] = json.dumps(models)
    package = Path(__file__).parent.parent
    installed = package / "_app" / "app.py"
    command = ["run", str(installed if installed.exists() else package.parent / "app.py")]
    if host:
        command += ["--server.address", host, "--browser.serverAddress", _for_browsers(host)]
    command += ["--server.port", str(port)] if port else []
    streamlit(command, prog_name="streamlit")  # exits by itself, also on Ctrl-C


def _for_browsers(host: str) -> str:
    """The address to give a class."""
    if host in ("0.0.0.0", "::"):
        return net_util.get_internal_ip() or "127.0.0.1"  # from the routing table: nothing is sent
    return f"[{host}]" if ":" in host else host
