import pytest
from playwright.sync_api import expect

import summarizer
from tests.browser.steps import REPORT, drag, picks_of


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
    expect(page.locator(".st-key-overview mark").first).to_be_attached()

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
