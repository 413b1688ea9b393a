"""Time each control of Compare and Learn, and ROUGE on long texts: python -m benchmarks.lab DATA"""

import sys
import time
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page

import summarizer
from benchmarks.browser import chromium, serve, upload
from benchmarks.pages import report
from benchmarks.texts import text_of

# From a click until the blocks under `watched` have changed and that frame is painted.
_CLICK = """async (target, watched) => {
    const state = () => document.querySelector(watched)?.textContent;
    const [before, start] = [state(), performance.now()];
    target.click();
    while ([before, undefined, ""].includes(state()) && performance.now() - start < 5000)
        await new Promise(done => setTimeout(done, 4));
    await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
}"""
_LESSONS = {
    "2 類似度": "threshold",
    "3 PageRank": "iterations",
    "4 MMR": "mmr",
    "5 劣モジュラ性": "gains",
    "6 採点": "counting",
}


def opened(browser: Browser, url: str) -> Page:
    page = browser.new_page(locale="ja-JP", viewport={"width": 1440, "height": 900})
    page.goto(url)
    page.wait_for_selector(".yl-grid > section")
    return page


def click(target: Locator, key: str) -> float:
    target.page.wait_for_timeout(1500)
    return float(target.evaluate(_CLICK, f".st-key-{key} .yl-grid"))


def option(page: Page, label: str) -> Locator:
    return page.get_by_test_id("stButtonGroup").get_by_text(label, exact=True)


def compare(page: Page, size: str) -> None:
    """Each change is new to the server."""
    measures = [click(option(page, name), "overview") for name in ("字", "語", "文")]
    report(f"Compare, length, {size}", measures)
    added = []
    for method in ("TextRank", "重心法"):
        page.get_by_role("combobox", name="くらべる手法").click()
        added.append(click(page.get_by_role("option", name=method, exact=True), "overview"))
        page.keyboard.press("Escape")
    report(f"Compare, one more method, {size}", added)


def corpus(page: Page) -> None:
    report("Compare, a reference", [click(page.get_by_role("button", name="例で試す"), "rouge")])
    option(page, "コーパス").click()
    page.get_by_role("button", name="見本で試す").click()
    page.wait_for_selector(".st-key-widest table")
    report(
        "Compare, a corpus's score", [click(option(page, s), "means") for s in ("F 値", "適合率")]
    )
    rows = page.locator(".st-key-widest input")
    report("Compare, a corpus's document", [click(rows.nth(n), "widest") for n in (1, 2, 3)])


def learn(page: Page) -> None:
    report("Learn, a lesson", [click(option(page, name), key) for name, key in _LESSONS.items()])
    ticks = page.get_by_role("checkbox")
    report("Learn, a tick", [click(ticks.nth(n), "counting") for n in (1, 4, 6, 8)])
    option(page, "4 MMR").click()
    report("Learn, λ", [click(option(page, value), "mmr") for value in ("0", "0.3", "1")])


def rouge(data: Path) -> None:
    text = text_of(data, "ja", 6000)
    summarizer.rouge("雨だ。", "雨だ。")
    for chars in (3000, 30_000):
        start = time.perf_counter()
        summarizer.rouge(text[:chars], text[-chars:])
        report(
            f"rouge(), two texts of {chars:,} characters", [1000 * (time.perf_counter() - start)]
        )


def main(data: Path) -> None:
    print("| what | median, ms | worst, ms |\n|---|--:|--:|")
    rouge(data)
    with serve() as (url, _), chromium() as browser:
        learn(opened(browser, f"{url}/learn"))
        page = opened(browser, f"{url}/compare")
        compare(page, "the sample")
        corpus(page)
        for sentences in (200, 2000):
            page = opened(browser, f"{url}/compare")
            upload(page, {"text.txt": text_of(data, "ja", sentences).encode()})
            page.get_by_role("dialog").wait_for(state="hidden")
            compare(page, f"{sentences:,} sentences")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
