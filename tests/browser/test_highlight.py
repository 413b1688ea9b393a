import re

import pytest
from playwright.sync_api import expect

import summarizer
from benchmarks.browser import choose
from tests.browser.steps import REPORT, drag, expect_picks, go_to, paste, picks_of, sentence


def test_length_slider_repaints_during_a_drag(visit):
    page = visit("highlight?chars=400")
    expect_picks(page, picks_of(chars=400))
    drag(page.locator("input[type=range]"), 3)
    expect(page.locator("output")).to_have_text("100 字")
    expect_picks(page, picks_of(chars=100))


def test_quick_clicks_are_all_kept_and_can_be_undone(visit):
    page = visit("highlight?sentences=8")
    picked = picks_of(sentences=8)
    pins = [i for i in range(6, 20) if i not in picked][:5]
    page.evaluate(
        """async indices => { for (const i of indices) {
            document.querySelector(`[data-sentence="${i}"]`).click();
            await new Promise(done => setTimeout(done, 15));
        } }""",
        [picked[0], *pins],
    )
    expect_picks(page, picks_of(sentences=8, pin=pins, exclude=picked[:1]))
    page.get_by_role("button", name="元に戻す").click()
    expect(page.locator('[data-mark="pin"]')).to_have_count(4)
    go_to(page, "実験")
    expect(page.locator(".yl-experiment")).to_be_visible()
    expect_picks(page, picks_of(sentences=8, pin=pins[:-1], exclude=picked[:1]))


def test_a_highlighted_sentence_can_be_kept_without_a_keyboard(visit):
    page = visit("highlight?sentences=3", width=390)
    first = sentence(page, picks_of(sentences=3)[0])
    first.click()
    page.get_by_role("button", name="外さずに残す").click()
    expect(first).to_have_attribute("data-mark", "pin")
    expect(page.get_by_role("button", name="外さずに残す")).to_be_hidden()


def test_pins_over_the_budget_say_so_and_stay_visible(visit):
    page = visit("highlight?chars=50&pin=6,7,8")
    expect(page.get_by_role("alert")).to_contain_text("上限の 50 字を超えています")
    expect_picks(page, [6, 7, 8])
    place = sentence(page, 6).bounding_box()
    page.get_by_role("button", name="指定を解除").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    assert sentence(page, 6).bounding_box() == place  # or a quick second click would miss


@pytest.mark.parametrize(
    ("path", "card"), [("highlight", ".yl-standing"), ("", ".yl-why")], ids=["highlight", "why"]
)
def test_pointing_at_a_sentence_gives_its_reasons_in_words(visit, path, card):
    page = visit(f"{path}?weight=learned")
    sentence(page, 2).hover()
    expect(page.locator(card)).to_contain_text("評価された点")


def test_keys_step_through_the_picks_and_fold_hides_the_rest(visit):
    page = visit("highlight")
    picks = picks_of(sentences=5)
    page.keyboard.type("jj")
    expect(sentence(page, picks[1])).to_have_attribute("data-cursor", "true")
    page.get_by_role("button", name="要点だけ").click()
    expect(page.locator("[data-sentence]:not([data-kind]):visible")).to_have_count(5)
    expect(sentence(page, picks[0])).to_have_attribute("data-where", "一　調査のあらまし")


def test_a_draft_survives_settings_and_pages_and_a_saved_file(visit):
    page = visit("highlight?chars=200&pin=6")
    editor = page.locator(".yl-editor textarea")
    expect(editor).to_have_value(summarizer.summarize(REPORT, chars=200, pin=[6]).text)
    editor.fill("路線バスを見直す。")
    expect(page.locator(".yl-count")).to_have_text("9 / 200 字")
    go_to(page, "実験")
    choose(page, "手法", "TextRank")
    expect(page).to_have_url(re.compile("textrank"))
    go_to(page, "ハイライト")
    expect(editor).to_have_value("路線バスを見直す。")
    expect(page.locator(".yl-covered").first).to_have_text("路線バス")
    expect(page.locator(".yl-missing").filter(has_text="空き家").first).to_be_visible()

    page.get_by_role("button", name="保存・再開").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="保存", exact=True).click()
    other = visit("highlight?sample=news")
    other.get_by_role("button", name="保存・再開").click()
    other.locator("input[type=file]").set_input_files(download.value.path())
    expect(other.locator(".yl-editor textarea")).to_have_value("路線バスを見直す。")
    expect_picks(other, picks_of(method="textrank", chars=200, pin=[6]))


def test_export(visit):
    page = visit("highlight")
    page.get_by_role("button", name="書き出す").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="要約（テキスト）", exact=True).click()
    saved = download.value.path().read_text(encoding="utf-8")
    assert saved.strip() == summarizer.summarize(REPORT, sentences=5).text


def test_a_click_right_after_the_slider_does_not_undo_it(visit):
    page = visit("highlight?sentences=5")
    for length, pause in zip(range(10, 15), (125, 135, 150, 170, 200), strict=True):
        page.locator("input[type=range]").evaluate(
            """async (slider, [length, pause]) => {
                slider.value = length - 1;
                slider.dispatchEvent(new Event("change"));
                await new Promise(done => setTimeout(done, pause));
                document.querySelector(`[data-sentence="${length}"]`)
                    .dispatchEvent(new MouseEvent("click", {bubbles: true, shiftKey: true}));
            }""",
            [length, pause],
        )
        pins = "%2C".join(map(str, range(10, length + 1)))
        expect(page).to_have_url(re.compile(f"pin={pins}&.*sentences={length}"))


def test_stepping_lands_on_each_pick_of_a_long_text(visit):
    page = visit("highlight?method=lexrank&sentences=3", width=390)
    text = "".join(REPORT.replace("町", place) for place in "町市村区県都府州郡")
    paste(page, text)
    picks = picks_of(text, method="lexrank", sentences=3)
    expect_picks(page, picks)
    page.locator(".yl-reader").scroll_into_view_if_needed()
    for index in reversed(picks):
        page.keyboard.press("k")
        expect(sentence(page, index)).to_be_in_viewport()


def unpicked(*after):
    picks = picks_of(sentences=5)
    return next(i for i in range(max(after, default=5) + 1, 14) if i not in picks)


@pytest.mark.parametrize("field", ["下書き", "知りたいこと"])
@pytest.mark.parametrize("modifiers", [[], ["Shift"]])
def test_a_click_in_the_text_takes_the_keys_from_a_field(visit, field, modifiers):
    page = visit("highlight")
    editor, box = page.locator(".yl-editor textarea"), page.get_by_role("textbox", name=field)
    editor.fill("下書きです。")
    box.click()
    before, clicked = box.input_value(), sentence(page, unpicked())
    clicked.click(modifiers=modifiers)
    page.keyboard.press("x")
    expect(clicked).to_have_attribute("data-mark", "exclude")
    page.keyboard.press("Control+z")
    expect(clicked).to_have_attribute("data-mark", "pin")
    expect(box).to_have_value(before)
    expect(editor).to_have_value("下書きです。")


def test_source_text_can_be_selected_without_marking_it(visit):
    page = visit("highlight")
    box = sentence(page, 2).evaluate("span => span.getClientRects()[0].toJSON()")
    middle = box["y"] + box["height"] / 2
    page.mouse.move(box["x"] + 2, middle)
    page.mouse.down()
    page.mouse.move(box["x"] + 150, middle, steps=4)
    page.mouse.up()
    assert page.evaluate("getSelection().toString()").startswith("青葉野町")
    page.mouse.dblclick(box["x"] + 200, middle)
    assert page.evaluate("getSelection().toString()")
    expect(page.locator("[data-mark]")).to_have_count(0)


def test_p_and_x_act_on_the_one_outlined_sentence(visit):
    page = visit("highlight")
    page.keyboard.press("j")
    clicked = unpicked()
    sentence(page, clicked).click()
    sentence(page, unpicked(clicked)).hover()
    outlined = page.locator("[data-sentence]").evaluate_all(
        """spans => spans.filter(span => getComputedStyle(span).outlineStyle !== "none")
            .map(span => Number(span.dataset.sentence))"""
    )
    assert outlined == [clicked]
    page.keyboard.press("x")
    expect(sentence(page, clicked)).to_have_attribute("data-mark", "exclude")
    expect(page.locator("[data-mark]")).to_have_count(1)


def test_a_question_goes_to_its_first_highlight(visit):
    page = visit("highlight?sentences=2")
    page.set_viewport_size({"width": 1366, "height": 650})
    page.get_by_role("textbox", name="知りたいこと").fill("空き家の改修の費用")
    page.keyboard.press("Enter")
    picks = picks_of(sentences=2, query="空き家の改修の費用")
    expect_picks(page, picks)
    expect(sentence(page, picks[0])).to_be_in_viewport()
    assert page.locator(".yl-reader").evaluate("reader => reader.scrollTop") > 0


def test_a_two_digit_pick_number_is_one_line_above_the_letters(visit):
    page = visit("?sentences=12")
    badge = page.locator('[data-sentence][data-order="12"]').evaluate(
        """span => {
            const { top, height } = getComputedStyle(span, "::before");
            return { bottom: parseFloat(top) + parseFloat(height), height: parseFloat(height) };
        }"""
    )
    assert badge["height"] < 14
    assert badge["bottom"] < 6


@pytest.mark.parametrize("path", ["highlight", ""])
def test_the_new_picks_are_painted_without_waiting_for_a_rerun(visit, path):
    hold = """const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (data) { window.held || send.call(this, data) }"""
    page = visit(f"{path}?sentences=4", script=hold)
    first, *_ = picks = picks_of(sentences=4)
    expect_picks(page, picks)
    page.evaluate("window.held = true")
    sentence(page, first).click()
    if not path:
        page.get_by_role("button", name="外す", exact=True).click()
    expect_picks(page, picks_of(sentences=4, exclude=[first]))
