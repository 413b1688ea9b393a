import io
import json

import docx
import lxml.html
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from summarizer import summarize
from summarizer.export import FORMATS
from summarizer.reading import load_bytes

TRICKY = [
    "Use <b> and *a* and $x$ with :red[x] and `c` &amp; _d_ | ~~e~~ \\f.",
    "=1+1 is not a formula, nor ![this](x.png) a picture.",
    "+This is no list, and <script>alert(1)</script> no script.",
    "「かぎかっこ」で始まる文だ。",
]
SOURCES = ["# A *title*\r\n\r\n" + "\r\n".join(TRICKY[:2]), "\n\n    ".join(TRICKY[2:])]


def shown(summary, name, draft=None):
    """All the text that a reader sees, and the highlighted parts."""
    content = FORMATS[name].render(summary, draft)
    if name in ("text", "outline"):
        return content.decode(), []
    if name == "docx":
        paragraphs = docx.Document(io.BytesIO(content)).paragraphs
        marks = [run.text for p in paragraphs for run in p.runs if run.font.highlight_color]
        return "\n".join(p.text for p in paragraphs), marks
    markup = content.decode()
    if name == "markdown":
        markup = MarkdownIt().enable(["table", "strikethrough"]).render(markup)
    body = lxml.html.document_fromstring(markup).body
    return body.text_content(), [mark.text_content() for mark in body.iter("mark")]


@pytest.mark.parametrize("name", ["markdown", "html", "docx"])
def test_whole_source_as_typed_with_the_picks_marked(name):
    summary = summarize(SOURCES, sentences=2, language="en")
    text, marks = shown(summary, name)
    assert marks == [sentence.text for sentence in summary.sentences]
    for line in ["A *title*", *TRICKY, "Document 2"]:
        assert line in text


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.text("ab1 \n\t.*_`<>[]()!#&\\|~-+=:$「。", max_size=40))
def test_any_text_survives_markdown(source):
    summary = summarize(source + "\n\nThe end came.", ratio=0.6, language="en")
    text, _ = shown(summary, "markdown")
    page, _ = shown(summary, "html")
    assert "".join(text.split("Source")[1].split()) == "".join(page.split("Source")[1].split())
    assert set(source) - set(" \n\t#*+-") <= set(text)


@pytest.mark.parametrize("name", FORMATS)
def test_controls_and_lone_surrogates(name):
    summary = summarize("It \0rained \x1b\ud800 hard.\fThe \uffff road\x0b was wet.", sentences=9)
    content = FORMATS[name].render(summary)
    text = content.decode() if name in ("text", "outline", "json") else shown(summary, name)[0]
    assert "rained" in text
    assert "was wet" in text


def test_json_has_offsets_ranks_and_settings_that_repeat_the_summary():
    sources = [*SOURCES, "A lone \ud800 surrogate stays."]
    summary = summarize(sources, "submodular", chars=np.int64(150), pin=[1], language="en")
    data = json.loads(FORMATS["json"].render(summary))
    every = data["source_sentences"]
    assert all(sources[s["document"]][s["start"] : s["end"]] == s["text"] for s in every)
    assert [s["weight"] for s in every] == summary.weights.tolist()
    assert sorted(s["rank"] for s in every) == list(range(1, len(every) + 1))
    assert [s["index"] for s in data["sentences"]] == [s.index for s in summary.sentences]
    assert summarize(sources, **data["settings"]).text == data["text"] == summary.text


def test_html_needs_nothing_else():
    page = lxml.html.fromstring(FORMATS["html"].render(summarize(SOURCES, language="en")))
    assert not page.xpath("//script | //link | //img")
    assert {link for _, _, link, _ in page.iterlinks()} == {f"#{i}" for i in page.xpath("//@id")}


REPORT = b"""# Plan

## Costs

### Rent <b>

The rent doubles in May.

- Move out early
    - Sell the desks
- Share a floor

| | 2024 | 2025 |
|---|---|---|
| Rent | | 7 |

## Staff

Nobody is laid off.
"""


@pytest.fixture
def report():
    source = load_bytes(REPORT, "plan.md")
    texts = [s.text for s in summarize(source).document.sentences]
    pins = [texts.index(text) for text in ("The rent doubles in May.", "Nobody is laid off.")]
    return summarize(source, sentences=2, pin=pins)


@pytest.mark.parametrize("name", ["markdown", "html", "docx"])
def test_each_pick_says_where_it_is_from(report, name):
    text, _ = shown(report, name)
    assert "The rent doubles in May. Rent" in text.replace("(", "")
    assert "Nobody is laid off. Staff" in text.replace("(", "")


@pytest.mark.parametrize("name", ["markdown", "html"])
def test_headings_lists_and_tables_in_markup(report, name):
    markup = FORMATS[name].render(report).decode()
    if name == "markdown":
        markup = MarkdownIt().enable("table").render(markup)
    page = lxml.html.document_fromstring(markup)
    levels = {h.text_content().split()[0]: int(h.tag[1]) for h in page.iter("h3", "h4", "h5")}
    assert levels["Costs"] == levels["Staff"] == levels["Rent"] - 1
    assert page.xpath("//ul/li/ul/li/text()") == ["Sell the desks"]
    rows = [[cell.text or "" for cell in row] for row in page.iter("tr")]
    assert rows == [["", "2024", "2025"], ["Rent", "", "7"]]


def test_headings_lists_and_tables_in_word(report):
    file = docx.Document(io.BytesIO(FORMATS["docx"].render(report)))
    styles = {p.text: p.style.name for p in file.paragraphs}
    assert styles["Costs"] == styles["Staff"] > styles["plan.md"] == "Heading 1"
    assert (styles["Share a floor"], styles["Sell the desks"]) == ("List Bullet", "List Bullet 2")
    rows = [[cell.text for cell in row.cells] for row in file.tables[0].rows]
    assert rows == [["", "2024", "2025"], ["Rent", "", "7"]]


@pytest.mark.parametrize("name", ["text", "outline", "markdown", "html", "docx"])
def test_a_draft_is_the_summary_and_the_highlights_follow(report, name):
    text, _ = shown(report, name, draft="We <i>must</i> *move*.")
    order = [text.index(part) for part in ("We <i>must</i> *move*.", "Highlights", "The rent")]
    assert order == sorted(order)
    assert shown(report, name, draft=" \n") == shown(report, name)


def test_the_outline_has_picks_under_their_headings_with_times(report):
    lines = FORMATS["outline"].render(report).decode().splitlines()
    assert [line.strip() for line in lines if line][-2:] == ["Staff", "- Nobody is laid off."]
    cue = b"WEBVTT\n\n01:05.000 --> 01:09.000\n<v Ann>The rent doubles in May."
    spoken = FORMATS["outline"].render(summarize(load_bytes(cue, "a.vtt")))
    assert spoken.decode() == "- The rent doubles in May. (1:05 · Ann)\n"


def test_an_answer_says_how_many_it_stands_for():
    answers = ["The room was far too cold.", "The room was cold all day.", "A cold room, again."]
    table = "id,comment\n" + "".join(f'{n},"{text}"\n' for n, text in enumerate(answers))
    summary = summarize(load_bytes(table.encode(), "a.csv"), sentences=1)
    assert "stands for 3 answers" in shown(summary, "markdown")[0]
    assert json.loads(FORMATS["json"].render(summary))["sentences"][0]["stands_for"] == [2, 3, 4]


def test_json_names_a_callers_own_weight_and_similarity():
    def length(sentences):
        return [len(sentence.text) for sentence in sentences]

    summary = summarize("It rained. The road was wet.", weight=length, similarity=np.eye(2))
    settings = json.loads(FORMATS["json"].render(summary))["settings"]
    assert (settings["weight"], settings["similarity"]) == ("length", "custom")


def test_a_notebook_shows_marks_and_no_markup_of_the_texts():
    page = lxml.html.fromstring(summarize(SOURCES, sentences=9, language="en")._repr_html_())
    assert TRICKY[2] in [mark.text for mark in page.iter("mark")]
    assert not page.xpath("//script | //style | //@id")


@pytest.mark.parametrize("name", ["markdown", "html", "docx"])
def test_picks_are_listed_in_the_order_of_the_summarys_text(name):
    said = [
        "Ann: The hall is too small.",
        "Bo: I will book the gym by Friday.",
        "Ann: We decided to use the gym.",
    ]
    summary = summarize("\n".join([*said, "Bo: Good."]), ratio=1.0)
    text, _ = shown(summary, name)
    for written in summary.text, text:
        assert (
            written.index("We decided") < written.index("I will book") < written.index("too small")
        )
