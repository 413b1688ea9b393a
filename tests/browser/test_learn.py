import re

import pytest
from playwright.sync_api import expect

from benchmarks.browser import choose
from summarizer.messages import catalogue
from summarizer.samples import ESSAYS, sample
from summarizer.ui.i18n import FOLDER
from tests.browser.steps import drag, expect_picks, picks_of

LOCALES = {"ja": "ja-JP", "en": "en-US"}


def view(page, key):
    return page.locator(f".st-key-{key} .yl-blocks")


def figures(table, column):
    cells = table.locator(f"tbody td:nth-child({column})").all_inner_texts()
    numbers = (re.fullmatch(r"([−\d.]+)%?", cell.strip()) for cell in cells)
    return [found and float(found[1].replace("−", "-")) for found in numbers]


@pytest.mark.parametrize("code", LOCALES)
def test_the_lesson_plan(visit, code):
    """Each step of docs/learn.md, and the answer that it gives to each question."""

    def say(key):
        return catalogue(FOLDER)[key][code]

    def step(key, times=1):
        for _ in range(times):
            view(page, key).get_by_role("button", name=say("step_forward")).click()

    def next_lesson(key):
        page.locator(".st-key-next-lesson button").click()
        expect(view(page, key)).to_be_visible()
        return view(page, key)

    page = visit("learn", LOCALES[code])
    words = view(page, "words")
    expect(words.locator(".yl-sentence")).to_have_count(10)
    for index in (1, 4, 6):
        words.locator("tbody tr").nth(index).click()

    step("words", 2)
    kept = words.locator(".yl-kept")
    before = kept.count()
    on, off = ("助詞", "助詞") if code == "ja" else ("Keep", "Remove")
    page.get_by_test_id("stButtonGroup").get_by_text(on, exact=True).click()
    expect(kept).not_to_have_count(before)
    assert kept.count() > before
    page.get_by_test_id("stButtonGroup").get_by_text(off, exact=True).click()
    expect(kept).to_have_count(before)

    matrix = next_lesson("threshold")
    links = matrix.locator(".yl-cell:not(.yl-faint)")
    before = links.count()
    step("threshold", 5)
    assert 0 < links.count() < before
    assert figures(matrix, 11) == [0] * 9 + [1]
    view(page, "pair").scroll_into_view_if_needed()
    expect(view(page, "pair").locator(".yl-lines")).to_contain_text("1 + ln(10 / 5) = 1.69")

    iterations = next_lesson("iterations")
    iterations.get_by_role("button", name=say("step_back")).click()
    assert figures(iterations, 2) == [0.1] * 10
    step("iterations", 13)
    assert (scores := figures(iterations, 2)).index(max(scores)) == 0
    expect(view(page, "paper")).to_contain_text(re.compile(r"(最大で|difference) 0\.000"))
    head = view(page, "centralities").locator("th").all_inner_texts()
    assert figures(view(page, "centralities"), head.index(say("weight_betweenness")) + 1)[5] == 1

    mmr = next_lesson("mmr")
    picked = mmr.locator(".yl-chosen b")
    page.get_by_test_id("stButtonGroup").get_by_text("1", exact=True).click()
    expect(picked).to_have_text("4")
    page.get_by_test_id("stButtonGroup").get_by_text("0.5", exact=True).click()
    expect(picked).not_to_have_text("4")
    overlaps = [value or 0 for value in figures(mmr, 3)]
    assert overlaps.index(max(overlaps)) in (1, 3) and overlaps[3] > 0.4

    gains = next_lesson("gains")
    for _ in range(4):
        before = figures(gains, 3)
        step("gains")
        assert all(
            (now or 0) <= (was or 0) for now, was in zip(figures(gains, 3), before, strict=True)
        )
    totals = view(page, "loses").locator("table").nth(1).locator("tbody td:last-child")
    expect(totals).to_have_text(["5", "6"])

    counting = next_lesson("counting")
    table = counting.locator("table").nth(1)
    expect(table.locator("small").first).to_have_text("2, 5, 7")
    you, lead, _, oracle = figures(table, 2)
    assert lead < you <= oracle
    counting.get_by_role("checkbox").nth(4).press("Space")
    expect(table.locator("small").first).to_have_text("2, 7")
    expect(counting.get_by_role("checkbox").nth(4)).to_be_focused()
    assert figures(view(page, "fooled"), 2)[2] > 90

    step("essay")
    name, point = ESSAYS[code]
    expect(view(page, "essay").locator(".yl-chosen b")).to_have_text(str(point + 1))
    expect(view(page, "essay").locator(".yl-lines")).to_contain_text(re.compile("0 (links|本)"))

    page.get_by_role("link", name=say("after_lessons")).click()
    expect(page.locator("[data-sentence]").first).to_be_visible()
    choose(page, say("label_source"), say(f"source_{name}"))
    expect(page.locator("[data-sentence]").first).to_have_text(sample(name)[0].partition("\n")[0])
    choose(page, say("label_method"), "LexRank")
    expect_picks(page, picks_of(sample(name), method="lexrank"))


@pytest.mark.parametrize("code", LOCALES)
def test_each_lesson_moves_fits_a_phone_and_starts_at_its_top(visit, code):
    page = visit("learn", LOCALES[code], width=390)
    for key in ("words", "threshold", "iterations", "mmr", "gains", "counting"):
        if key != "words":
            page.locator(".st-key-next-lesson button").click()
        grid = view(page, key).locator(".yl-grid")
        expect(grid.locator("table").first).to_be_attached()
        expect(page.get_by_role("heading", level=1)).to_be_in_viewport()
        before = grid.inner_text()
        drag(view(page, key).locator("input[type=range]"), 99)
        assert grid.inner_text() != before
        assert page.get_by_test_id("stMain").evaluate(
            "main => main.scrollWidth <= main.clientWidth"
        )


def test_a_lessons_choices_stay_and_reach_no_other_page(visit):
    page = visit("learn?lesson=mmr")
    page.get_by_test_id("stButtonGroup").get_by_text("0.3", exact=True).click()
    expect(view(page, "mmr")).to_contain_text("= 0.3 ×")
    page.get_by_text("1 単語").click()
    page.get_by_test_id("stButtonGroup").get_by_text("助詞", exact=True).click()
    page.get_by_text("4 MMR").click()
    expect(view(page, "mmr")).to_contain_text("= 0.3 ×")
    expect(page.get_by_role("alert").filter(has_text="フィルター")).to_be_visible()
    assert "pos=" not in page.url
