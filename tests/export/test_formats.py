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

TRICKY = [
    "Use <b> and *a* and $x$ with :red[x] and `c` &amp; _d_ | ~~e~~ \\f.",
    "=1+1 is not a formula, nor ![this](x.png) a picture.",
    "- This is no list, and <script>alert(1)</script> no script.",
    "「かぎかっこ」で始まる文だ。",
]
SOURCES = ["# A *title*\r\n\r\n" + "\r\n".join(TRICKY[:2]), "\n\n    ".join(TRICKY[2:])]


def shown(summary, name):
    """All the text that a reader sees, and the highlighted parts."""
    content = FORMATS[name].render(summary)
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
    for line in ["# A *title*", *TRICKY, "Document 2"]:
        assert line in text


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.text("ab1 \n\t.*_`<>[]()!#&\\|~-+=:$「。", max_size=40))
def test_any_text_survives_markdown(source):
    summary = summarize(source + "\n\nThe end came.", ratio=0.6, language="en")
    text, _ = shown(summary, "markdown")
    assert "".join(text.split()) == "".join(
        f"Summary{summary.text}Source{source}Theendcame.".split()
    )


@pytest.mark.parametrize("name", FORMATS)
def test_controls_and_lone_surrogates(name):
    summary = summarize("It \0rained \x1b\ud800 hard.\fThe \uffff road\x0b was wet.", sentences=9)
    content = FORMATS[name].render(summary)
    text = content.decode() if name in ("text", "json") else shown(summary, name)[0]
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
