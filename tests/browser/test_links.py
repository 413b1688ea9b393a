import re

from playwright.sync_api import expect

from benchmarks.browser import choose
from tests.browser.steps import expect_picks, go_to, paste, picks_of
from tests.browser.working import RAIN, question


def test_a_link_and_a_reload_give_the_same_summary_and_add_no_history(visit):
    page = visit("experiment?method=lead")
    steps = page.evaluate("history.length")
    page.get_by_role("radio", name="MMR").click()
    page.locator('input[type=range][aria-label*="λ"]').fill("0.3")
    expect(page).to_have_url(re.compile("mmr_lambda=0.3"))
    page.get_by_role("radio", name="重み").click()
    expect(page).to_have_url(re.compile("selection=top"))
    assert page.evaluate("history.length") == steps
    other = visit(f"?{page.url.partition('?')[2]}")
    page.reload()
    for each in (page, other):
        expect(each.get_by_role("radio", name="重み")).to_be_checked()
        expect_picks(each, picks_of(method="lead", sentences=5))


def test_back_goes_to_the_page_before_with_the_latest_settings(visit):
    page = visit("highlight")
    go_to(page, "実験")
    choose(page, "手法", "TextRank")
    expect(page).to_have_url(re.compile(r"/\?.*textrank"))
    go_to(page, "しくみ")
    page.get_by_text("4 MMR").click()
    expect(page).to_have_url(re.compile(r"/learn\?.*lesson=mmr"))
    page.go_back()
    expect(page.locator(".yl-experiment")).to_be_visible()
    page.go_back()
    expect(page).to_have_url(re.compile(r"/highlight\?.*textrank"))
    expect_picks(page, picks_of(method="textrank", sentences=5))


def test_both_ends_of_a_link_are_told_what_it_leaves_out(visit):
    page = visit()
    paste(page, RAIN)
    question(page).fill("橋")
    question(page).press("Enter")
    expect(page.get_by_text("文の指定、「知りたいこと」は入りません")).to_be_in_viewport()
    other = visit(f"?{page.url.partition('?')[2]}")
    expect(other.get_by_role("alert")).to_contain_text("文章と「知りたいこと」は入っていません")


def test_a_link_wins_over_kept_work_which_stays_in_the_menu(visit):
    page = visit()
    paste(page, RAIN)
    other = visit("?sample=report&method=lead&sentences=2", beside=page)
    expect_picks(other, picks_of(method="lead", sentences=2))
    choose(other, "文章", "雨が降った。")
    expect_picks(other, picks_of(RAIN, sentences=5))
