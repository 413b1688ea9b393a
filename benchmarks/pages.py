"""Time the pages in Chromium, from input to paint: python -m benchmarks.pages DATA"""

import sys
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Locator, Page

from benchmarks.browser import chromium, serve, upload
from benchmarks.texts import text_of

# A task queued from an animation frame runs after that frame is painted.
_PAINTED = "await new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
_DRAG = f"""async slider => {{
    const times = [];
    for (let move = 0; move < 21; move++) {{
        await new Promise(done => setTimeout(done, 60));
        const start = performance.now();
        slider.value = slider.max * move / 20;
        slider.dispatchEvent(new Event("input"));
        {_PAINTED};
        times.push(performance.now() - start);
    }}
    slider.dispatchEvent(new Event("blur"));
    return times;
}}"""
_PICKS = """[...document.querySelectorAll("[data-sentence]")]
    .map(span => span.dataset.heat + span.dataset.picked).join()"""
_CLICK = f"""async target => {{
    const state = () => {_PICKS};
    const [before, start] = [state(), performance.now()];
    target.click();
    while (state() === before && performance.now() - start < 5000)
        await new Promise(done => setTimeout(done, 4));
    {_PAINTED};
    return performance.now() - start;
}}"""
_PRESS = _CLICK.replace(
    _PICKS, """[...document.querySelectorAll(".yl-grid")].map(grid => grid.textContent).join()"""
)
_SCROLL = f"""async reader => {{
    const times = [];
    for (let move = 0; move < 100; move++) {{
        const start = performance.now();
        reader.scrollTop += 300;
        {_PAINTED};
        times.push(performance.now() - start);
    }}
    return times;
}}"""


def opened(browser: Browser, url: str, text: str) -> tuple[Page, float]:
    """The page showing an uploaded text, and the milliseconds from upload to highlights."""
    page = browser.new_page(locale="ja-JP", viewport={"width": 1440, "height": 900})
    page.goto(url)
    page.wait_for_selector("[data-picked]")
    page.wait_for_timeout(2000)
    page.evaluate("() => { window.sample = document.querySelector('[data-sentence]') }")
    start = time.perf_counter()
    upload(page, {"text.txt": text.encode()})
    page.wait_for_function("!sample.isConnected && document.querySelector('[data-picked]')")
    page.evaluate(f"async () => {{ {_PAINTED} }}")
    elapsed = 1000 * (time.perf_counter() - start)
    page.wait_for_timeout(2000)
    return page, elapsed


def report(what: str, times: list[float]) -> None:
    print(f"| {what} | {median(times):.0f} | {max(times):.0f} |", flush=True)


def click(page: Page, role: str, name: str) -> float:
    page.wait_for_timeout(1000)
    return page.get_by_role(role, name=name, exact=True).evaluate(_CLICK)


def changes(page: Page, size: str) -> None:
    """Each change is new to the server, so nothing but the tokens comes from a cache."""
    pins = []
    for _ in range(4):
        page.locator("[data-sentence]:not([data-picked], [data-kind])").first.click()
        pins.append(click(page, "button", "残す"))
    report(f"pin, {size}", pins)
    page.get_by_role("button", name="指定を解除").click()
    page.get_by_role("button", name="名詞 + 形容詞").click()
    report(f"filter, {size}", [click(page, "button", pos) for pos in ("動詞", "助詞", "助動詞")])
    page.keyboard.press("Escape")
    methods = []
    for method in ("LexRank", "TextRank", "重心法", "しきい値 LexRank", "劣モジュラ最適化"):
        page.get_by_role("combobox", name="手法").click()
        methods.append(click(page, "option", method))
    report(f"method, {size}", methods)


def lab(page: Page, url: str) -> None:
    """Every kind of control on Compare and Learn, until the page's words have changed."""

    def press(*targets: Locator) -> list[float]:
        return [page.wait_for_timeout(1200) or target.evaluate(_PRESS) for target in targets]

    def option(name: str) -> Locator:
        return page.get_by_test_id("stButtonGroup").get_by_role("radio", name=name, exact=True)

    page.goto(f"{url}/compare")
    page.wait_for_selector(".yl-grid > section")
    report("Compare: length", press(*map(option, ("字", "語", "%", "文"))))
    report("Compare: a reference", press(page.get_by_role("button", name="例で試す")))
    report("Compare: length, with ROUGE", press(*map(option, ("字", "語", "%", "文"))))
    page.goto(f"{url}/learn")
    page.wait_for_selector(".yl-grid > section")
    lessons = page.get_by_test_id("stButtonGroup").nth(1).get_by_role("radio").all()
    report("Learn: another lesson", press(*lessons[1:], lessons[3]))
    report("Learn: λ", press(*map(option, ("1", "0.3"))))
    report("Learn: a slider", page.locator("input[type=range]").first.evaluate(_DRAG))


def main(data: Path) -> None:
    print("| what | median, ms | worst, ms |\n|---|--:|--:|")
    with serve() as (url, _), chromium() as browser:
        for language, sentences in (("ja", 100), ("en", 100), ("ja", 2000), ("en", 2000)):
            for name, path in (("λ", ""), ("length", "highlight?chars=400")):
                page, _ = opened(browser, f"{url}/{path}", text_of(data, language, sentences))
                times = page.locator("input[type=range]").evaluate(_DRAG)
                report(f"{name} slider, {sentences:,} sentences, {language}", times)
                page.context.close()
        page, _ = opened(browser, url, text_of(data, "ja", 200))
        changes(page, "200 sentences")
        page.context.close()
        lab(page := browser.new_page(locale="ja-JP"), url)
        page.context.close()
        novel = max((data / "books").glob("*.utf8.txt"), key=lambda file: file.stat().st_size)
        for name in ("Experiment", "Highlight"):
            path = "highlight" if name == "Highlight" else ""
            page, elapsed = opened(browser, f"{url}/{path}", novel.read_text(encoding="utf-8"))
            size = f"{page.locator('[data-sentence]').count():,} sentences"
            report(f"{name}: upload to highlights, {size}", [elapsed])
            report(f"{name}: a frame of scrolling it", page.locator(".yl-reader").evaluate(_SCROLL))
            page.context.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
