from pathlib import Path

import numpy as np
import pytest

import summarizer
from summarizer import pipeline
from summarizer.methods import METHODS
from summarizer.samples import sample
from summarizer.similarity import embedding
from summarizer.text.document import analyse
from summarizer.text.terms import extract_terms
from summarizer.weight.query import relevance


@pytest.mark.parametrize("method", METHODS)
def test_a_query_steers_every_method(method):
    def about_taxis(query):
        summary = summarizer.summarize(sample("report"), method, sentences=2, query=query)
        return sum("タクシー" in sentence.text for sentence in summary.sentences)

    assert about_taxis("乗合タクシーの予約はどうなったか") > about_taxis(None)


def test_a_query_that_matches_nothing_says_so(monkeypatch):
    monkeypatch.setattr(pipeline, "installed", lambda extra: False)
    with pytest.raises(summarizer.SummarizerError, match="火星"):
        summarizer.summarize(sample("report"), query="火星の")


def test_relevance_reaches_the_neighbours_but_not_the_next_document():
    terms = extract_terms(analyse(["Bees hum. Owls hunt. Boats float.", "Rain falls."]))
    far, near, named, elsewhere = relevance(terms, "a floating boat")
    assert named > near > far > elsewhere == 0


MINUTES = (Path(__file__).parents[1] / "cases" / "meeting.txt").read_text("utf-8")


@pytest.mark.parametrize(
    ("query", "answers"),
    [
        ("次回はいつ", ["11/4"]),
        ("アクションアイテム", ["予約", "ちらし", "保健所"]),
        ("What are the action items?", ["予約", "ちらし", "保健所"]),
        ("何が決まった？", ["大広間とし", "一律100円", "入札"]),
    ],
)
def test_a_question_matches_headings_and_facets(query, answers):
    sentences = summarizer.summarize(MINUTES, query=query).sentences
    assert len(sentences) == len(answers)
    assert all(words in s.text for words, s in zip(answers, sentences, strict=True))


@pytest.mark.parametrize(
    "query", ["What is it about?", "Summarize this", "これは何の話？", "要点は？"]
)
def test_asking_what_it_is_about_gives_the_plain_summary(query):
    text = sample("report")
    assert summarizer.summarize(text, query=query).text == summarizer.summarize(text).text


ANIMALS = "Bees make honey in summer. Owls hunt mice at night. Boats float on the lake."


@pytest.fixture
def encoded(monkeypatch):
    """A model that knows one thing in two languages. Collects what it is given."""
    given = []

    def encode(texts, model):
        given.extend(texts)
        owls = np.array(["Owls" in text or "フクロウ" in text for text in texts])
        return np.column_stack([owls, ~owls]) * 1.0

    monkeypatch.setattr(pipeline, "installed", lambda extra: True)
    monkeypatch.setattr(embedding, "at_hand", lambda: True)
    monkeypatch.setattr(embedding, "encode", encode)
    return given


def test_a_question_in_another_language_matches_by_meaning(encoded):
    assert summarizer.summarize(ANIMALS, query="フクロウの餌は？", sentences=1).text.startswith(
        "Owls"
    )


def test_no_model_is_used_where_words_match_or_the_query_is_no_language(encoded):
    summarizer.summarize(ANIMALS, query="What do owls hunt?")
    with pytest.raises(summarizer.SummarizerError, match="zzz"):
        summarizer.summarize(ANIMALS, query="<i>zzz</i>")
    assert not encoded


def test_a_question_alone_downloads_nothing(encoded, monkeypatch):
    monkeypatch.setattr(embedding, "at_hand", lambda: False)
    with pytest.raises(summarizer.SummarizerError, match="another language"):
        summarizer.summarize(ANIMALS, query="フクロウの餌は？")
    assert not encoded


def test_a_question_that_names_a_speaker_prefers_their_words():
    text = (
        "Ann Lee: The hall is too small for the fair.\nBob Roy: The hall is cheap for the fair.\n"
        "Ann Lee: Good.\nBob Roy: Fine.\n"
    )
    for name, word in ("Ann", "small"), ("Bob Roy", "cheap"):
        query = f"What did {name} say about the hall?"
        assert word in summarizer.summarize(text, query=query, sentences=1).text
