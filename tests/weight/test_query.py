import pytest

import summarizer
from summarizer.methods import METHODS
from summarizer.samples import sample
from summarizer.text.document import analyse
from summarizer.text.terms import extract_terms
from summarizer.weight.query import relevance


@pytest.mark.parametrize("method", METHODS)
def test_a_query_steers_every_method(method):
    def about_taxis(query):
        summary = summarizer.summarize(sample("report"), method, sentences=2, query=query)
        return sum("タクシー" in sentence.text for sentence in summary.sentences)

    assert about_taxis("乗合タクシーの予約はどうなったか") > about_taxis(None)


def test_a_query_that_matches_nothing_says_so():
    with pytest.raises(summarizer.SummarizerError, match="火星"):
        summarizer.summarize(sample("report"), query="火星の")


def test_relevance_reaches_the_neighbours_but_not_the_next_document():
    terms = extract_terms(analyse(["Bees hum. Owls hunt. Boats float.", "Rain falls."]))
    far, near, named, elsewhere = relevance(terms, "a floating boat")
    assert named > near > far > elsewhere == 0
