"""Text on Compare and Learn meets WCAG 2 AA: 4.5 to 1 against what is behind it."""

import pytest
from playwright.sync_api import expect

# A canvas blends each element's backgrounds, whatever notation their colours have.
_TOO_FAINT = """() => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    const paint = (colour) => {
        canvas.fillStyle = colour;
        canvas.fillRect(0, 0, 1, 1);
        const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((value) => value / 255)
            .map((v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4));
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    // A slider's value stands above its thumb, whose child it is.
    const behind = (element) => {
        const above = element.matches("[data-testid=stSliderThumbValue]");
        const parent = above ? element.closest(".stSlider") : element.parentElement;
        if (parent) behind(parent);
        return paint(getComputedStyle(element).backgroundColor);
    };
    const written = (element) => [...element.childNodes].some((node) => node.nodeValue?.trim());
    const exempt = ":disabled, [data-testid=stIconMaterial]"; // an icon is a picture, in a font
    const shown = [...document.body.querySelectorAll(":not(style, script)")].filter((element) =>
        written(element) && element.checkVisibility() && !element.closest(exempt));
    const faint = shown.flatMap((element) => {
        const style = getComputedStyle(element);
        const back = behind(element);
        const front = paint(element instanceof SVGElement ? style.fill : style.color);
        const ratio = Math.max(back / front, front / back);
        return ratio < 4.5 ? [`${ratio.toFixed(2)} ${element.textContent.slice(0, 30)}`] : [];
    });
    return shown.length > 20 ? faint : ["the page is empty"];
}"""


def check(page, selector):
    expect(page.locator(selector).first).to_be_visible()
    page.mouse.move(0, 0)
    page.wait_for_function("document.getAnimations().length === 0")
    assert page.evaluate(_TOO_FAINT) == []


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_compare(visit, scheme):
    page = visit("compare", color_scheme=scheme)
    page.get_by_role("button", name="例で試す").click()
    expect(page.locator(".js-plotly-plot")).to_be_attached()
    check(page, ".st-key-rouge mark")
    page.get_by_role("button", name="自分で組み合わせる").click()
    check(page, ".st-key-custom-add button")
    page.keyboard.press("Escape")
    page.get_by_text("コーパス", exact=True).click()
    page.get_by_role("button", name="見本で試す").click()
    check(page, ".st-key-widest mark")


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_learn(visit, scheme):
    page = visit("learn", color_scheme=scheme)
    page.get_by_role("checkbox").first.click()
    check(page, ".yl-chosen")
    page.get_by_role("button", name="一つ進む").dblclick()
    check(page, ".yl-kept")
    for key in ("pair", "centralities", "mmr", "loses", "essay"):
        page.locator(".st-key-next-lesson button").click()
        check(page, f".st-key-{key} table")
