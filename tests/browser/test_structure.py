import re

from playwright.sync_api import expect

import summarizer
from benchmarks.browser import upload
from summarizer.explain.answers import stands_for
from summarizer.reading import load_bytes
from tests.browser.steps import REPORT, expect_picks, paste, picks_of, sentence

PLAN = """# Library plan

## Background

The library opened in 1998. Visits have fallen every year since 2015.

### Wishes

- Longer opening hours on weekdays
  - Until nine on Fridays

| Year | Visits | Loans |
|---|---|---|
| | 41,000 | <none> |

## Proposals

We recommend opening the library until nine on weekdays.
"""
MEETING = """WEBVTT

00:01:05.000 --> 00:01:09.000
<v 西山>会場は公民館の大広間に決めましょう。</v>

00:01:10.000 --> 00:01:14.000
<v 戸田>私が九日までに大広間を予約します。</v>
"""
SURVEY = """番号,自由記述
1,駐車場が狭くて車を停められませんでした。
2,駐車場がいつも満車で車を停められません。
3,窓口の職員の対応がとても親切でした。
4,窓口の職員が親切で助かりました。
5,駐車場をもっと広くしてほしいと思います。
"""


def test_headings_lists_and_tables_are_set_as_such_and_a_row_can_be_kept(visit):
    page = visit("highlight?sentences=2")
    upload(page, {"plan.md": PLAN.encode()})
    reader = page.locator(".yl-reader")
    expect(reader.locator("h3")).to_have_text(["Background", "Proposals"])
    expect(reader.locator("h4")).to_have_text(["Wishes"])
    expect(reader.locator('li[aria-level="2"]')).to_have_text("Until nine on Fridays")
    row = reader.locator("tr").last
    expect(row.locator("td").nth(1)).to_have_text("41,000")
    row.click()
    expect(row).to_have_attribute("data-picked", "true")
    expect(page.locator(".yl-editor textarea")).to_have_value(re.compile("41,000"))
    expect(page.locator(".yl-standing")).to_contain_text("Wishes")


def test_the_outline_counts_picks_and_leaves_a_section_out(visit):
    page = visit("highlight?sentences=5")
    section = page.locator(".yl-section").filter(has_text="路線バス")
    picks = summarizer.summarize(REPORT, sentences=5).sentences
    inside = [s.index for s in picks if s.section == ("二　路線バス",)]
    expect(section.locator(".yl-tally")).to_have_text(str(len(inside)))
    page.locator(f'[data-pick="{picks[-1].index}"] button').click()
    expect(sentence(page, picks[-1].index)).to_be_in_viewport()
    section.get_by_role("checkbox").click()
    expect_picks(page, picks_of(sentences=5, skip_sections=["路線バス"]))
    expect(section.locator(".yl-tally")).to_have_text("0")
    expect(sentence(page, inside[0])).to_have_attribute("data-skipped", "true")
    page.keyboard.press("Space")  # the box has kept the focus
    expect_picks(page, picks_of(sentences=5))


def test_one_facet_can_be_shown_and_is_named_in_words(visit):
    page = visit("highlight?sentences=5")
    sentences = summarizer.summarize(REPORT).document.sentences
    proposals = [s.index for s in sentences if s.facet == "proposal"]
    page.locator('.yl-facets [data-facet="proposal"]').click()
    expect(page.locator('[data-sentence][data-tag="提案"]')).to_have_count(len(proposals))
    expect(page.locator("[data-sentence][data-tag]")).to_have_count(len(proposals))
    page.keyboard.press("j")
    expect(sentence(page, proposals[1])).to_have_attribute("data-cursor", "true")
    expect_picks(page, picks_of(sentences=5))


def test_a_kept_sentence_offers_what_it_leans_on(visit):
    text = "町は防災ガイドラインを定めた。同ガイドラインは避難所の運営を扱う。" + REPORT
    page = visit("highlight?sentences=1")
    paste(page, text)
    expect(sentence(page, 1)).to_contain_text("同ガイドライン")
    sentence(page, 1).click(modifiers=["Shift"])
    page.get_by_role("button", name="前提の 1 文も残す").click()
    expect(sentence(page, 0)).to_have_attribute("data-mark", "pin")
    expect(page.get_by_role("button", name="前提の")).to_be_hidden()


def test_speech_has_its_speaker_and_time(visit):
    page = visit("highlight?sentences=2")
    upload(page, {"meeting.vtt": MEETING.encode()})
    expect(page.locator(".yl-note")).to_have_text(["1:05 · 西山", "1:10 · 戸田"])
    expect(page.locator('[data-pick="1"]')).to_contain_text("1:10 · 戸田")


def test_a_pick_shows_the_answers_that_it_stands_for(visit):
    summary = summarizer.summarize(load_bytes(SURVEY.encode(), "survey.csv"), sentences=2)
    pick, rows = max(stands_for(summary).items(), key=lambda item: len(item[1]))
    page = visit("highlight?sentences=2")
    upload(page, {"survey.csv": SURVEY.encode()})
    expect(sentence(page, pick)).to_have_attribute("data-tag", re.compile(f"{len(rows)} 件"))
    page.locator(f'[data-pick="{pick}"] summary').click()
    listed = page.locator(f'[data-pick="{pick}"] details small')
    expect(listed).to_have_text([f"{row} 行目" for row in rows])
