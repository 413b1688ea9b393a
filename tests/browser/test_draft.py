import re

from playwright.sync_api import expect

from tests.browser.steps import paste, sentence

SOURCE = "緑川町は四月に朝市を始めた。朝市の来場者は30,000人だった。運営は田中さんが担当した。"


def editor_of(page):
    return page.locator(".yl-editor textarea")


def test_copy_works_when_python_answers_in_the_middle_of_the_click(visit):
    page = visit("highlight")
    page.context.grant_permissions(["clipboard-read"])
    page.get_by_role("button", name="コピー", exact=True).hover()
    editor_of(page).fill("路線バスを見直す。")
    page.mouse.down()
    expect(page.locator(".yl-claim")).to_have_count(1)
    page.mouse.up()
    assert page.evaluate("navigator.clipboard.readText()") == "路線バスを見直す。"


def test_every_draft_that_was_started_again_can_be_had_back(visit):
    page = visit("highlight")
    editor = editor_of(page)
    extract = editor.input_value()
    editor.fill("最初の下書き。")
    page.get_by_role("button", name="抜粋から書き直す").click()
    expect(editor).to_have_value(extract)
    editor.press("Control+End")
    editor.press("a")
    page.get_by_role("button", name="下書きを取り戻す").click()
    expect(editor).to_have_value("最初の下書き。")
    page.get_by_role("button", name="抜粋から書き直す").click()
    page.get_by_role("combobox", name="以前の下書き").select_option(index=2)
    expect(editor).to_have_value(extract + "a")


def test_the_check_follows_the_typing_and_leads_to_the_source(visit):
    page = visit("highlight")
    paste(page, SOURCE)
    expect(page.locator("[data-sentence]")).to_have_count(3)
    editor_of(page).fill("朝市に３万人が来場した。")
    expect(page.locator(".yl-support h3")).to_contain_text("指摘はありません")
    page.keyboard.type("運営は<b>佐藤</b>さんら5人が担当した。冬の湖には氷が張る。")
    expect(page.locator(".yl-claim[data-flagged]")).to_have_count(2)
    expect(page.locator(".yl-claim mark")).to_have_text(["佐藤", "5"])
    expect(page.locator(".yl-claim").nth(1)).to_contain_text("<b>佐藤</b>")
    expect(page.locator(".yl-claim").last).to_contain_text("原文に見つかりません")
    page.locator(".yl-claim").first.get_by_role("button").first.click()
    expect(sentence(page, 1)).to_have_attribute("data-cursor", "true")


def test_the_extract_has_an_outline_form(visit):
    page = visit("highlight")
    page.get_by_role("button", name="見出し付き").click()
    expect(editor_of(page)).to_have_value(re.compile(r"調査のあらまし.*\n.*\n", re.S))


def test_keys_alone_go_between_the_text_and_the_draft(visit):
    page = visit("highlight")
    page.keyboard.type("je")
    page.keyboard.press("Control+a")
    page.keyboard.type("px")
    page.keyboard.press("Escape")
    page.keyboard.press("p")
    expect(page.locator('[data-mark="pin"][data-cursor]')).to_have_count(1)
    expect(editor_of(page)).to_have_value("px")
