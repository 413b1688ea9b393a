import os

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


@pytest.fixture(scope="module")
def address(chromium):
    """A fresh server for each module, so that each page's first visit is a deep link."""
    with browser.serve() as (url, _):
        yield url


@pytest.fixture
def visit(chromium, address):
    """Opens a page. Afterwards, no script may have failed and no request have left the app."""
    pages, faults = [], []

    def open_page(path="", locale="ja-JP", width=1440):
        page = chromium.new_page(locale=locale, viewport={"width": width, "height": 900})
        page.on("pageerror", lambda error: faults.append(error.stack))
        own = (address, f"blob:{address}", "data:")
        page.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        page.goto(f"{address}/{path}")
        shown = page.locator("[data-sentence], .yl-grid > section, .yl-notice")
        expect(shown.first).to_be_visible()
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        faults += page.get_by_test_id("stException").all_inner_texts()
        page.context.close()
    assert faults == []
