import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from benchmarks import browser

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def chromium():
    if not browser.CHROMIUM:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no Chromium on PATH")
    with browser.chromium() as running:
        yield running


class Server(ExitStack):
    """The app's process, which `close` kills and `start` brings back on the same port."""

    port = None

    def start(self, *options, **how):
        self.close()
        self.address, _ = self.enter_context(browser.serve(*options, port=self.port, **how))
        self.port = int(self.address.rpartition(":")[2])


@pytest.fixture(scope="module")
def server(chromium):
    """A fresh server for each module, so that each page's first visit is a deep link."""
    with Server() as running:
        running.start()
        yield running


@pytest.fixture(scope="module")
def address(server):
    return server.address


@pytest.fixture
def visit(chromium, address):
    """Opens a page in a new browser profile, or in another tab `beside` a page.

    Afterwards, no script may have failed and no request have left the app.
    """
    contexts, faults = [], []
    in_class = address.replace("127.0.0.1", browser.CLASS_HOST)
    own = (address, in_class, f"blob:{address}", f"blob:{in_class}", "data:")

    def open_page(path="", locale="ja-JP", width=1440, *, beside=None, pupil=False, **options):
        script = options.pop("script", "")
        options.setdefault("viewport", {"width": width, "height": options.pop("height", 900)})
        if not beside:
            contexts.append(chromium.new_context(locale=locale, **options))
            contexts[-1].add_init_script(script)
        page = (beside.context if beside else contexts[-1]).new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        page.goto(f"{in_class if pupil else address}/{path}")
        shown = page.locator("[data-sentence], .yl-grid > section, .yl-notice")
        expect(shown.locator("visible=true").first).to_be_visible()
        return page

    yield open_page
    for context in contexts:
        for page in context.pages:
            faults += page.get_by_test_id("stException").all_inner_texts()
        context.close()
    assert faults == []
