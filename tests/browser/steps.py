"""What a visitor does on several pages."""

from playwright.sync_api import expect

import summarizer
from summarizer.samples import sample

REPORT = sample("report")[0]


def picks_of(text=REPORT, **options):
    return [sentence.index for sentence in summarizer.summarize(text, **options).sentences]


def expect_picks(page, indices):
    page.wait_for_function(
        """wanted => [...document.querySelectorAll('[data-picked="true"]')]
            .map(span => span.dataset.sentence).join() === wanted.join()""",
        arg=indices,
    )


def sentence(page, index):
    return page.locator(f'[data-sentence="{index}"]')


def drag(slider, value):
    """Move a slider without letting go, so that the server hears nothing."""
    slider.evaluate("(s, v) => { s.value = v; s.dispatchEvent(new Event('input')) }", value)


def paste(page, text):
    page.get_by_role("button", name="自分の文章を使う").click()
    page.get_by_role("textbox", name="文章を貼り付ける").fill(text)
    page.get_by_role("button", name="この文章を要約する").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def go_to(page, name):
    page.get_by_test_id("stTopNavLink").filter(has_text=name).first.click()
