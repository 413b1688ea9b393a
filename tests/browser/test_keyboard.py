"""The main job, from a PDF to its marked copy, with no mouse."""

import io

import pypdf
import pytest
from playwright.sync_api import expect

from tests.browser.working import PDF, editor

WORDS = {
    "ja-JP": ("自分の文章を使う", "ファイルを選ぶ", "書き出す", "詳細"),
    "en-US": ("Use my text", "Choose files", "Export", "More"),
}


def tab_to(target, most, key="Tab"):
    for _ in range(most):
        target.page.keyboard.press(key)
        if target.evaluate("target => target === document.activeElement"):
            return
    pytest.fail(f"not reached in {most} presses: {target}")


@pytest.mark.parametrize("locale", WORDS)
def test_from_a_pdf_to_its_marked_copy(visit, locale):
    page = visit("highlight", locale)
    bring, choose, export, _ = (page.get_by_role("button", name=name) for name in WORDS[locale])
    page.on("filechooser", lambda chooser: chooser.set_files(PDF))
    tab_to(bring, 12)
    page.keyboard.press("Enter")
    tab_to(choose, 3)
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".yl-page [data-picked]").first).to_be_visible()

    for key in ("j", "x", "ArrowDown", "p"):
        page.keyboard.press(key)
    expect(page.locator('[data-sentence][data-mark="exclude"]')).to_have_count(1)
    expect(page.locator('[data-sentence][data-mark="pin"]')).to_have_count(1)
    tab_to(editor(page), 8)  # past the whole outline
    page.keyboard.press("Control+a")
    page.keyboard.type("My own words.")
    page.keyboard.press("Escape")

    tab_to(export, 20, "Shift+Tab")
    page.keyboard.press("Enter")
    marked = page.get_by_role("dialog").get_by_role("button", name=PDF.name)
    expect(marked).to_be_visible()
    tab_to(marked, 1)
    with page.expect_download() as got:
        page.keyboard.press("Enter")
    first = pypdf.PdfReader(io.BytesIO(got.value.path().read_bytes())).pages[0]
    assert any(
        "My own words." in note.get_object().get("/Contents", "") for note in first.annotations
    )
    page.keyboard.press("Escape")
    expect(export).to_be_focused()


def test_tab_goes_round_a_popover_and_its_button(visit):
    page = visit()
    more = page.get_by_role("button", name=WORDS["ja-JP"][3])
    more.press("Enter")
    weight = page.get_by_role("dialog").get_by_role("combobox", name="重みの付け方")
    expect(weight).to_be_visible()
    tab_to(weight, 8)
    tab_to(more, 8)
