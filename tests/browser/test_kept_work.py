"""Work comes back by itself, whatever happens to the page or the server."""

import json

from playwright.sync_api import expect

from benchmarks.browser import choose, upload
from tests.browser.steps import expect_picks, go_to, paste, picks_of, sentence
from tests.browser.working import (
    BEES,
    DRAFT,
    PDF,
    RAIN,
    START,
    do_some_work,
    download,
    editor,
    expect_the_work,
    packs,
    question,
    type_draft,
)


def test_a_reload_at_once_and_back_and_forward(visit):
    page = visit(START)
    do_some_work(page)
    page.reload()
    expect_the_work(page)
    go_to(page, "比較")
    reference = page.locator(".yl-compare textarea")
    reference.click()
    page.keyboard.type("町が橋を直す。")
    page.reload()
    expect(reference).to_have_value("町が橋を直す。")
    page.goto("about:blank")
    page.go_back()
    expect(reference).to_have_value("町が橋を直す。")
    page.go_back()
    expect_the_work(page)
    page.go_forward()
    expect(reference).to_have_value("町が橋を直す。")


def test_a_restart_with_typing_meanwhile(visit, server):
    page = visit(START)
    do_some_work(page)
    expect_the_work(page)
    server.close()
    expect(page.get_by_role("alert")).to_contain_text("接続できません")
    type_draft(page, DRAFT + "止まっている間に書いた。")
    server.start()
    expect(page.get_by_role("alert")).to_have_count(0)
    saved = json.loads(download(page, "保存・再開", "保存"))
    assert (saved["documents"][0]["text"], saved["pin"]) == (RAIN, [[0, 0, 6]])
    assert saved["draft"] == DRAFT + "止まっている間に書いた。"
    assert download(page, "書き出す", "要約（テキスト）").decode().startswith(saved["draft"])
    type_draft(page, DRAFT)
    expect_the_work(page)
    go_to(page, "実験")
    expect(page.get_by_role("combobox", name="手法")).to_have_value("TextRank")
    choose(page, "手法", "LexRank")
    expect_picks(page, picks_of(RAIN, method="lexrank", sentences=2, pin=[0], query="橋"))


def test_earlier_texts_are_there_the_next_day_until_deleted(visit):
    page = visit(START)
    do_some_work(page)
    upload(page, {"年報.pdf": PDF.read_bytes()})
    expect(question(page)).to_have_value("")
    later = visit("highlight", beside=page)
    page.close()
    expect(later.get_by_role("combobox", name="文章")).to_have_value("年報.pdf")
    marked = download(later, "書き出す", "年報.pdf にハイライトを付けたコピー")
    assert marked.startswith(PDF.read_bytes()) and b"/Highlight" in marked
    choose(later, "文章", "雨が降った。")
    expect_the_work(later)

    later.get_by_role("button", name="削除…").click()
    later.get_by_role("button", name="削除: 雨が降った。").click()
    expect(sentence(later, 0)).not_to_have_text("雨が降った。")
    later.get_by_role("button", name="削除を取り消す: 雨が降った。").click()
    later.get_by_role("button", name="削除: 年報.pdf").click()
    later.keyboard.press("Escape")
    later.wait_for_function("!JSON.stringify(localStorage).includes('年報')")
    choose(later, "文章", "雨が降った。")
    expect_the_work(later)
    later.reload()
    expect_the_work(later)
    assert len(packs(later)) == 1


def test_in_a_class_work_lasts_as_long_as_the_tab(visit):
    page = visit(START, pupil=True)
    assert not page.evaluate("isSecureContext")
    do_some_work(page)
    page.reload()
    expect_the_work(page)
    following = visit("highlight", pupil=True, beside=page)
    page.close()
    expect_picks(following, picks_of(sentences=5))
    expect(following.get_by_role("button", name="削除…")).to_be_hidden()
    left = [following.evaluate("JSON.stringify([localStorage, sessionStorage])"), *packs(following)]
    assert len(left) == 2 and not any("橋" in each for each in left)


def two_tabs(visit):
    """Both show the same work."""
    first = visit(START)
    do_some_work(first)
    first.wait_for_function(f"JSON.stringify(localStorage).includes('{DRAFT}')")
    second = visit("highlight", beside=first)
    expect_the_work(second)
    return first, second


def left_behind(visit):
    """A tab whose text has since had a new draft in another tab, which is closed."""
    old, new = two_tabs(visit)
    type_draft(new, "新しいタブ。")
    new.wait_for_function("JSON.stringify(localStorage).includes('新しいタブ。')")
    new.close()
    return old


def test_a_tab_that_was_left_behind_offers_the_newer_work_after_a_reload(visit):
    old = left_behind(visit)
    old.reload()
    expect_the_work(old)
    choose(old, "文章", "雨が降った。 (2)")
    expect(editor(old)).to_have_value("新しいタブ。")


def test_a_tab_that_was_left_behind_deletes_only_the_version_that_it_shows(visit):
    old = left_behind(visit)
    old.get_by_role("button", name="削除…").click()
    old.get_by_role("button", name="削除: 雨が降った。").click()
    old.reload()  # at once, while the address is still that of the deleted text
    old.wait_for_function(f"!JSON.stringify(localStorage).includes('{DRAFT}')")
    old.wait_for_url("**sample=report**")
    expect(old.get_by_text("このリンクは")).to_have_count(0)
    choose(old, "文章", "雨が降った。")
    expect(editor(old)).to_have_value("新しいタブ。")


def test_two_tabs_on_one_text_both_keep_their_drafts(visit):
    first, second = two_tabs(visit)
    type_draft(second, "二つ目のタブ。")
    second.reload()
    first.reload()
    expect(editor(second)).to_have_value("二つ目のタブ。")
    expect_the_work(first)
    type_draft(first, "一つ目のタブ。")
    first.wait_for_function("JSON.stringify(localStorage).includes('一つ目のタブ。')")
    third = visit("highlight", beside=first)
    first.close()
    second.close()
    expect(editor(third)).to_have_value("一つ目のタブ。")
    choose(third, "文章", "雨が降った。 (2)")
    expect(editor(third)).to_have_value("二つ目のタブ。")
    assert third.evaluate("Object.keys(localStorage).filter(k => k.includes('entry')).length") == 2


BLOCK = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }})"""


def test_blocked_storage_is_said_and_the_work_still_outlives_a_restart(visit, server):
    page = visit(START, script=BLOCK)
    expect(page.get_by_role("alert")).to_contain_text("ブロック")
    do_some_work(page)
    server.start()
    assert json.loads(download(page, "保存・再開", "保存"))["draft"] == DRAFT
    expect_the_work(page)


def test_full_storage_is_said_until_there_is_room(visit):
    page = visit(START)
    page.evaluate(
        """() => { for (let size = 2 ** 22; size >= 1; size /= 2) try {
            localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
        } catch {} }"""
    )
    paste(page, BEES)
    expect(page.get_by_role("alert")).to_contain_text("いっぱい")
    page.evaluate("localStorage.removeItem('filler')")
    type_draft(page, DRAFT)
    expect(page.get_by_role("alert")).to_have_count(0)
