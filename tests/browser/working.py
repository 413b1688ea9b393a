"""A little work on a text of one's own, and checking that it is all there."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.steps import expect_picks, paste, picks_of, sentence

RAIN = "雨が降った。川の水が増えた。川の橋が流された。町は橋を直す。工事は春に終わる。"
BEES = "蜂は蜜を集める。花は春に咲く。巣には女王がいる。"
PDF = Path(__file__).parent.parent / "reading" / "files" / "ja-writer.pdf"
DRAFT = "橋は春までに直る。"


def editor(page):
    return page.locator(".yl-editor textarea")


def question(page):
    return page.get_by_role("textbox", name="知りたいこと")


def type_draft(page, words):
    editor(page).click()
    page.keyboard.press("Control+a")
    page.keyboard.type(words)


def do_some_work(page):
    paste(page, RAIN)
    question(page).fill("橋")
    question(page).press("Enter")
    page.wait_for_url("**text-query")
    sentence(page, 0).click(modifiers=["Shift"])
    expect(editor(page)).to_have_value(re.compile("^雨が降った。"))
    type_draft(page, DRAFT)


def expect_the_work(page):
    expect(sentence(page, 0)).to_have_text("雨が降った。")
    expect(sentence(page, 0)).to_have_attribute("data-mark", "pin")
    expect(editor(page)).to_have_value(DRAFT)
    expect(question(page)).to_have_value("橋")
    expect_picks(page, picks_of(RAIN, method="textrank", sentences=2, pin=[0], query="橋"))


def download(page, menu, button):
    page.get_by_role("button", name=menu).click()
    with page.expect_download() as got:
        page.get_by_role("button", name=button, exact=True).click()
    page.keyboard.press("Escape")
    return got.value.path().read_bytes()


def packs(page):
    return page.evaluate(
        """async () => {
            const done = (request) => new Promise((to) => (request.onsuccess = () => to(request.result)));
            const all = (await done(indexedDB.open("youyaku"))).transaction("packs").objectStore("packs");
            return Promise.all((await done(all.getAll())).map((pack) => pack.blob.text()));
        }"""  # noqa: E501
    )


START = "highlight?method=textrank&sentences=2"
