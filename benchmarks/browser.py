"""The app on a loopback port, and Chromium on it. The browser tests use this too."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

ROOT = Path(__file__).parent.parent
STREAMLIT = ("-m", "streamlit", "run", "app.py")
# Another name for this computer, under which it is plain http to the browser, as for a class.
CLASS_HOST = "classroom.test"
CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)


@contextmanager
def serve(
    *options: str, port: int | None = None, python: Sequence[str] = STREAMLIT
) -> Iterator[tuple[str, int]]:
    """Start the app; give its address and its process id. `python` are the interpreter's words."""
    if port is None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
    server = subprocess.Popen(
        [sys.executable, *python, *options],
        cwd=ROOT,
        env={**os.environ, "STREAMLIT_SERVER_HEADLESS": "true", "STREAMLIT_SERVER_PORT": str(port)},
        stdout=subprocess.DEVNULL,
    )
    try:
        for _ in range(600):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}", server.pid
    finally:
        server.kill()
        server.wait()


@contextmanager
def chromium() -> Iterator[Browser]:
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
    named = f"--host-resolver-rules=MAP {CLASS_HOST} 127.0.0.1"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=CHROMIUM, args=[*quiet, named, "--no-proxy-server"]
        )


def choose(page: Page, label: str, option: str) -> None:
    """Pick an option of a select box."""
    page.get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=option, exact=True).click()


def upload(page: Page, files: dict[str, bytes]) -> None:
    """Open files, in the Japanese interface."""
    page.get_by_role("button", name="自分の文章を使う").click()
    page.get_by_role("dialog").locator("input[type=file]").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    )
