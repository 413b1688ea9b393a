import re

import pytest
from playwright.sync_api import expect

import summarizer
from benchmarks.browser import choose, upload
from summarizer.samples import sample
from tests.browser.steps import REPORT, drag, expect_picks, go_to, paste, picks_of, sentence

MARKUP = "![x](y)と<b>太字</b>と*a*と$x$と:red[x]と=1+1と<img src=x>を書く。"


def test_highlights_follow_lambda_during_a_drag(visit):
    page = visit("?method=lexrank")
    reader, slider = page.locator(".yl-reader"), page.locator('input[type=range][aria-label*="λ"]')
    expect(page.locator(".js-plotly-plot")).to_be_visible()
    expect(page.locator(".yl-network canvas")).to_be_visible()
    reader.evaluate("text => text.scrollTop = 200")
    seen = set()
    for value in (0, 0.13, 0.5, 0.87, 1):
        drag(slider, value)
        picks = picks_of(method="lexrank", sentences=5, mmr_lambda=value)
        expect_picks(page, picks)
        expect(page.locator(".yl-picks li > span")).to_have_text(
            [summarizer.split_sentences(REPORT)[i].text for i in picks]
        )
        seen.add(tuple(picks))
    assert len(seen) >= 3
    slider.dispatch_event("change")
    expect(page).to_have_url(re.compile("mmr_lambda=1"))
    assert reader.evaluate("text => text.scrollTop") == 200


def test_pointing_at_a_bar_marks_the_sentence_and_says_why(visit):
    page = visit("?method=lexrank")
    first = picks_of(method="lexrank", sentences=1)[0]
    page.locator(".yl-scores .trace").nth(1).locator(".point path").first.hover(force=True)
    expect(sentence(page, first)).to_have_attribute("data-focus", "true")
    expect(page.locator(".yl-network")).to_have_attribute("data-marked", str(first))
    expect(page.locator(".yl-why")).to_contain_text("1 番目に選ばれました")


def test_only_the_controls_that_apply_are_shown(visit):
    page = visit()
    choose(page, "手法", "劣モジュラ最適化")
    expect(page.locator(".yl-steering")).to_contain_text("最適解")
    expect(page.locator("input[type=range]")).to_have_count(0)
    expect_picks(page, picks_of(method="submodular", sentences=5))


def test_the_filter_changes_the_picks(visit):
    page = visit("?method=lexrank")
    page.get_by_role("button", name="名詞 + 形容詞").click()
    page.get_by_role("button", name="助詞", exact=True).click()
    expect_picks(page, picks_of(method="lexrank", sentences=5, pos=["名詞", "形容詞", "助詞"]))


def test_markup_stays_text_on_every_page_and_out_of_the_link(visit):
    page = visit()
    paste(page, MARKUP + "太字を書く人が多い。太字は目立つ。")
    expect(sentence(page, 0)).to_have_text(MARKUP)
    page.get_by_role("textbox", name="知りたいこと").fill("<i>*zzz*</i>")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("<i>*zzz*</i>")
    assert "zzz" not in page.url and "sample" not in page.url
    page.get_by_role("textbox", name="知りたいこと").fill("")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_count(0)
    go_to(page, "ハイライト")
    expect(page.locator(".yl-editor textarea")).to_have_value(re.compile(re.escape(MARKUP)))
    go_to(page, "比較")
    expect(page.locator(".yl-sentence span").first).to_have_text(MARKUP)
    go_to(page, "しくみ")
    page.get_by_text("4 MMR").click()
    expect(page.locator(".yl-sentence span").first).to_have_text(MARKUP)
    expect(page.locator(".yl img")).to_have_count(0)


def test_one_bad_upload_loses_neither_the_others_nor_the_settings(visit):
    page = visit("?method=textrank&sentences=2")
    texts = ["雨が降った。川の水が増えた。", "川の橋が流された。町は橋を直す。"]
    upload(page, {"a.txt": texts[0].encode("cp932"), "*b*.docx": b"PK", "c.txt": texts[1].encode()})
    expect(page.locator(".yl-source")).to_have_text(["a.txt", "c.txt"])
    expect(page.get_by_role("alert")).to_contain_text("*b*.docx")
    expect_picks(page, picks_of(texts, method="textrank", sentences=2))
    page.get_by_role("button", name="閉じる").click()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_language_follows_the_browser_and_the_switch(visit):
    page = visit(locale="en-GB")
    expect(page.locator(".yl-summary h2")).to_have_text("Summary")
    page.get_by_text("日本語", exact=True).click()
    expect(page.locator(".yl-summary h2")).to_have_text("要約")


def test_a_link_with_nonsense_still_opens(visit):
    page = visit("?method=lead&chars=x&mmr_lambda=7&pin=999&model=/etc/hosts&sample=no&unit=x")
    expect_picks(page, picks_of(method="lead", sentences=5))


def test_controls_show_their_values_after_a_change_of_page(visit):
    page = visit("highlight?chars=300")
    query = page.get_by_role("textbox", name="知りたいこと")
    query.fill("空き家")
    query.press("Enter")
    expect_picks(page, picks_of(chars=300, query="空き家"))
    for name, view in (("実験", ".yl-experiment"), ("比較", ".st-key-overview")):
        go_to(page, name)
        expect(page.locator(view)).to_be_visible()
        expect(page.get_by_role("spinbutton", name="長さ")).to_have_value("300")
        expect(query).to_have_value("空き家")


def test_a_method_that_refuses_the_text_offers_a_way_back(visit):
    page = visit("?sample=article&similarity=dependency")
    page.get_by_role("button", name="おまかせの選び方に戻す").click()
    expect(page.locator("[data-picked]").first).to_be_visible()


def test_the_view_fits_a_projector_and_a_phone_has_the_pages(visit):
    page = visit(locale="en-US", width=1024)
    expect(page.locator(".yl-graph")).to_be_in_viewport(ratio=0.99)
    page.set_viewport_size({"width": 390, "height": 800})
    expect(page.get_by_test_id("stMainMenu")).to_be_in_viewport(ratio=0.99)
    page.locator(".st-key-tabs").get_by_role("link", name="Highlight").click()
    expect(page.locator(".yl-editor")).to_be_visible()


NODES = """element => {
    const { network, drawn } = element.graph, box = element.getBoundingClientRect();
    return drawn.nodes.map(({ id }) => network.canvasToDOM(network.getPosition(id)))
        .map(({ x, y }) => [x / box.width, y / box.height]);
}"""


def nodes(page):
    """Each node's place, as shares of the graph's panel."""
    page.wait_for_function("document.querySelector('.yl-network').graph.room")
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return page.locator(".yl-network").evaluate(NODES)


def test_nodes_stay_in_the_graph_and_where_they_were_dragged(visit):
    page = visit("?method=lexrank")
    (x, y), box = nodes(page)[0], page.locator(".yl-network").bounding_box()
    page.mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"])
    page.mouse.down()
    page.mouse.move(box["x"] + 0.5 * box["width"], box["y"] + 0.5 * box["height"], steps=8)
    page.mouse.up()
    for width in (1100, 1500, 1200):
        page.get_by_role("button", name="拡大").click()
        page.set_viewport_size({"width": width, "height": 700})
        assert all(0 < x < 1 and 0 < y < 1 for x, y in nodes(page))
    choose(page, "手法", "TextRank")
    expect_picks(page, picks_of(method="textrank", sentences=5))
    assert nodes(page)[0] == pytest.approx([0.5, 0.5], abs=0.06)


def test_a_sentence_that_did_not_fit_is_told_so_and_keeping_it_keeps_the_focus(visit):
    page = visit("?lang=en&sample=article&chars=200&method=lead")
    sentences = summarizer.split_sentences(sample("article"))
    picks = picks_of(sample("article"), method="lead", chars=200)
    passed_over = next(s.index for s in sentences if s.kind == "sentence" and s.index not in picks)
    sentence(page, passed_over).click()
    expect(page.locator(".yl-verdict")).to_contain_text(re.compile("did not fit|longer than"))
    keep = page.get_by_role("button", name="Keep", exact=True)
    keep.focus()
    page.keyboard.press("Enter")
    expect(page.locator(".yl-verdict")).to_contain_text("pinned")
    expect(keep).to_be_focused()


@pytest.mark.parametrize(("width", "height"), [(1366, 650), (1280, 720)])
def test_a_laptop_and_a_projector_show_the_whole_summary_and_a_readable_graph(visit, width, height):
    page = visit()
    page.set_viewport_size({"width": width, "height": height})
    for item in page.locator(".yl-picks li").all():
        expect(item).to_be_in_viewport(ratio=0.95)
    expect(page.locator(".yl-chart")).to_be_in_viewport(ratio=0.99)
    assert page.locator(".yl-network").bounding_box()["height"] > 200


def test_on_a_phone_the_reason_is_on_the_screen(visit):
    page = visit(width=390)
    sentence(page, 5).click()
    expect(page.locator(".yl-why")).to_be_in_viewport(ratio=0.99)


def test_the_chart_has_every_pick_of_a_long_text(visit):
    page = visit("?method=lexrank&sentences=70")
    paste(page, "".join(f"第{n}号の橋は{n % 7}番の川と{n % 11}番の町を結ぶ。" for n in range(300)))
    expect(page.locator("[data-picked]")).to_have_count(70)
    expect(page.locator(".yl-scores .trace").nth(1).locator(".point")).to_have_count(70)
