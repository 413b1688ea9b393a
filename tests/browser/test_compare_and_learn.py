import pytest
from playwright.sync_api import expect

import summarizer
from benchmarks.browser import choose
from tests.browser.steps import REPORT, drag, go_to, picks_of

# A menu closes when the page scrolls, so the scrolling must be over before it is opened.
_TO_THE_TOP = """main => new Promise(done => {
    main.scrollTo(0, 0);
    requestAnimationFrame(() => requestAnimationFrame(done));
})"""


def test_compare_methods_against_a_reference(visit):
    page = visit("compare?compare=lead,textrank")
    summaries = [summarizer.summarize(REPORT, m, sentences=5).text for m in ("lead", "textrank")]
    expect(page.locator(".yl-cards-block .yl-scroll")).to_have_text(summaries)
    either = {*picks_of(method="lead", sentences=5), *picks_of(method="textrank", sentences=5)}
    expect(page.locator(".yl-sentence")).to_have_count(len(either))
    expect(page.locator(".js-plotly-plot")).to_be_attached()

    reference = "路線バスを乗合タクシーに切り替え、空き家を移住者に貸す。"
    page.get_by_role("textbox", name="お手本の要約").fill(reference)
    page.get_by_role("button", name="採点する").click()
    recall = summarizer.rouge(summaries[1], [reference])["rouge1"].recall
    expect(page.locator(".st-key-rouge tr").nth(2)).to_contain_text(f"{100 * recall:.1f}")
    expect(page.locator(".st-key-rouge")).to_contain_text("オラクル")
    expect(page.locator(".st-key-rouge mark").first).to_be_attached()

    page.get_by_role("button", name="自分で組み合わせる").click()
    page.get_by_role("button", name="比較に加える").click()
    expect(page.locator(".st-key-overview .yl-cards-block > section")).to_have_count(3)


@pytest.mark.parametrize("locale", ["ja-JP", "en-US"])
@pytest.mark.parametrize("lesson", ["words", "similarity", "pagerank", "mmr", "greedy"])
def test_each_lesson_moves_and_fits_a_phone(visit, lesson, locale):
    page = visit(f"learn?lesson={lesson}", locale, width=390)
    view = page.locator(".yl-blocks:has(input)").first
    before = view.locator(".yl-grid").inner_text()
    drag(view.locator("input"), 99)
    assert view.locator(".yl-grid").inner_text() != before
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")


def test_the_paper_is_reproduced_and_greedy_loses(visit):
    page = visit("learn?lesson=pagerank")
    expect(page.locator(".st-key-paper")).to_contain_text("差は最大で 0.000")
    page.get_by_text("5 劣モジュラ性").click()
    totals = page.locator(".st-key-loses table").nth(1).locator("td:last-child")
    expect(totals).to_have_text(["5", "6"])


def test_a_reference_belongs_to_its_text(visit):
    page = visit("compare?compare=lead,lexrank")
    rows = page.locator(".st-key-rouge tbody tr")
    page.get_by_role("button", name="例で試す").click()
    expect(rows).to_have_count(3)  # lead is there already, so only the oracle is added
    page.get_by_test_id("stMain").evaluate(_TO_THE_TOP)
    choose(page, "文章", "見本：短いニュース")
    expect(page.get_by_role("textbox", name="お手本の要約")).to_have_value("")
    expect(rows).to_have_count(0)
    choose(page, "文章", "見本：調査報告（話題が二つ）")
    expect(rows).to_have_count(3)


def test_the_draft_can_be_the_reference(visit):
    page = visit("highlight")
    page.locator(".yl-editor textarea").fill("*バス*を<b>見直す</b>。")
    go_to(page, "比較")
    expect(page.locator(".js-plotly-plot")).to_be_attached()  # the layout has settled
    page.get_by_role("button", name="下書きを使う").click()
    expect(page.locator(".st-key-rouge .yl-scroll").last).to_have_text("*バス*を<b>見直す</b>。")


def test_lessons_step_by_button_and_the_next_starts_at_its_top(visit):
    page = visit("learn?lesson=mmr", width=390)
    page.get_by_role("button", name="一つ進む").click()
    expect(page.locator("output")).to_have_text("3 番目")
    page.get_by_role("button", name="次へ").click()
    expect(page.locator(".st-key-loses")).to_be_attached()
    expect(page.get_by_role("heading", level=1)).to_be_in_viewport()
