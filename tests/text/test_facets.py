"""The texts are model-written."""

from pathlib import Path

import pytest

from summarizer import split_sentences
from summarizer.text.document import analyse


def facets(text):
    return [sentence.facet for sentence in split_sentences(text) if sentence.kind == "sentence"]


def test_a_japanese_abstract():
    text = (
        "人手による分類は費用が高いという問題がある。本研究では、報告書を自動で分類する手法を提案する。"
        "提案手法は、見出しの情報を用いて文を表現する。実験の結果、正解率が8ポイント向上した。"
        "報告書は毎年作られる。"
    )
    assert facets(text) == ["problem", "aim", "method", "result", None]


def test_an_english_abstract():
    text = (
        "Reports are written in great numbers every year. "
        "The aim of this paper is to investigate how they can be sorted. "
        "We use a classifier that is trained on features of the headings. "
        "Experimental results show that it outperforms the baseline."
    )
    assert facets(text) == [None, "aim", "method", "result"]


def test_a_report_proposes_and_news_has_no_method():
    assert facets("バスは減った。町は予約制を導入すべきである。") == [None, "proposal"]
    assert facets("Police used dogs to search the wood. Nobody was found.") == [None, None]


@pytest.mark.parametrize(
    ("said", "facet"),
    [
        ("では、会場は大広間にすることにします。", "decision"),
        ("会場は大広間にすることにしますか。", None),
        ("大広間にしてはどうでしょう。", "proposal"),
        ("会場はまだ決まっていません。", None),
        ("私が九日までに予約します。", "action"),
        ("一点補足しておきます。", None),
        ("これで審議を終えることといたします。", None),
        ("We decided to use the main hall.", "decision"),
        ("We haven't decided on the hall.", None),
        ("Maybe we could use the main hall.", "proposal"),
        ("If we agreed on the hall, it would be cheaper.", None),
        ("I'll send the flyer by Friday.", "action"),
        ("We want to cut waste by 2030.", None),
    ],
)
def test_a_suggestion_is_no_decision(said, facet):
    assert facets(f"Ann: Hello.\nBob: Hello.\nAnn: {said}\nBob: Good.\n")[2] == facet


def test_outside_a_meeting_nothing_is_a_decision():
    assert facets("彼は旅に出ることにした。We decided to stay.") == [None, None]


def test_a_document_finds_the_decisions_and_actions_that_its_sentences_have():
    document = analyse((Path(__file__).parents[1] / "cases" / "meeting.txt").read_text("utf-8"))
    for facet in ("decision", "action"):
        expected = [sentence.facet == facet for sentence in document.sentences]
        assert any(expected)
        assert document.has_facet(facet).tolist() == expected
