"""Time Highlight on a PDF's own pages, from input to paint: python -m benchmarks.page_view PDF

The PDF's pages are repeated to make 30 pages, and then 500.
"""

import io
import sys
import time
from itertools import cycle, islice
from pathlib import Path

import pypdf
from playwright.sync_api import Page

from benchmarks.browser import chromium, serve, upload
from benchmarks.pages import _DRAG, _PAINTED, _SCROLL, report

_FIRST_PAGE_SHOWN = """() => document.querySelector('[data-page="1"] img')?.naturalWidth
    && document.querySelector('.yl-page [data-picked]')"""
# The mark shows at once. This waits for Python's new choice, in the highlights and in the editor.
_DROP = f"""async pick => {{
    const editor = document.querySelector(".yl-editor textarea");
    const picks = () => [...document.querySelectorAll(".yl-outline [data-pick]")]
        .map(each => each.dataset.pick);
    const [old, extract, start] = [picks(), editor.value, performance.now()];
    const until = async done => {{
        while (!done() && performance.now() - start < 5000)
            await new Promise(later => setTimeout(later, 4));
        {_PAINTED};
        return performance.now() - start;
    }};
    pick.click();
    const rewritten = () => editor.value !== extract;
    return [
        await until(() => rewritten() || picks().some(each => !old.includes(each))),
        await until(rewritten),
    ];
}}"""


def repeated(path: Path, pages: int) -> bytes:
    writer = pypdf.PdfWriter()
    for page in islice(cycle(pypdf.PdfReader(path).pages), pages):
        writer.add_page(page)
    writer.write(file := io.BytesIO())
    return file.getvalue()


def measure(page: Page, data: bytes, size: str) -> None:
    page.wait_for_selector("[data-picked]")
    page.wait_for_timeout(2000)
    start = time.perf_counter()
    upload(page, {"paper.pdf": data})
    page.wait_for_function(_FIRST_PAGE_SHOWN, timeout=120_000)
    report(f"upload to the first page, {size}", [1000 * (time.perf_counter() - start)])
    drops = []
    for _ in range(5):
        page.wait_for_timeout(1500)
        drops.append(page.locator("[data-picked]").first.evaluate(_DROP))
    report(f"drop, until the new highlights, {size}", [times[0] for times in drops])
    report(f"drop, until the new extract, {size}", [times[1] for times in drops])
    page.wait_for_timeout(1500)
    report(f"length slider, {size}", page.locator("input[type=range]").evaluate(_DRAG))
    report(f"a frame of scrolling, {size}", page.locator(".yl-reader").evaluate(_SCROLL))


def main(path: Path) -> None:
    print("| what | median, ms | worst, ms |\n|---|--:|--:|")
    with serve() as (url, _), chromium() as browser:
        for pages in (30, 500):
            page = browser.new_page(locale="ja-JP", viewport={"width": 1440, "height": 900})
            page.goto(f"{url}/highlight?chars=400")
            measure(page, repeated(path, pages), f"{pages} pages")
            page.context.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
