import pytest

import summarizer
from summarizer.explain.support import Checker, check_draft
from summarizer.export import FORMATS
from summarizer.reading import load_bytes
from summarizer.samples import FOLDER
from summarizer.text.document import analyse
from summarizer.text.numerals import numerals

JA = (
    "緑川町は四月に朝市を始めた。朝市の来場者は30,000人で、出店は45軒だった。"
    "売り上げは前年より12.5%増えた。運営は田中さんが担当した。駐車場の工事には7か月かかった。"
)
EN = (
    "The council opened a market in Leeds. About twenty-five stalls drew 1.5 million visitors. "
    "Sales rose by 12 percent. Okafor ran the market. The car park took 7 months to build."
)


def doubts(draft, source):
    return [(d.kind, d.text) for claim in check_draft(draft, source) for d in claim.doubts]


@pytest.mark.parametrize(
    ("written", "value"),
    [
        *[(n, 30_000) for n in ("３万", "3万", "三万", "30,000", "３０，０００", "30000", "30k")],
        ("thirty thousand", 30_000),
        ("3 万", 30_000),
        ("1億2,500万", 125_000_000),
        ("2万6千", 26_000),
        ("千二百三十四", 1234),
        ("1,200千", 1_200_000),
        ("3百万", 3_000_000),
        ("二〇二四", 2024),
        ("7割", 70),
        ("a hundred and five", 105),
        ("2.50", 2.5),
        (".5", 0.5),
    ],
)
def test_a_number_is_read_by_its_value(written, value):
    assert [(n.start, n.end, n.value) for n in numerals(written)] == [(0, len(written), value)]


@pytest.mark.parametrize("number", ["３万", "3万", "三万", "30000", "約3万"])
def test_a_number_in_another_spelling_is_found(number):
    [claim] = check_draft(f"朝市には{number}人が来場した。", JA)
    assert not claim.flagged
    assert claim.support[0].index == 1


@pytest.mark.parametrize(
    ("draft", "source", "wanted"),
    [
        ("朝市の来場者は4万人だった。", JA, [("number", "4万")]),
        ("朝市の来場者は45人だった。", JA, [("stray", "45")]),
        ("朝市の出店は7軒だった。", JA, [("stray", "7")]),
        ("売り上げは約13%増えた。", JA, []),
        ("売り上げは13%増えた。", JA, [("number", "13")]),
        ("運営は佐藤さんが担当した。", JA, [("name", "佐藤")]),
        ("(1) 朝市は一般に十分な売り上げがあった。", JA, []),
        ("The 25 stalls drew 1,500,000 visitors.", EN, []),
        ("Sales rose by 12%.", EN, []),
        ("Sales rose by 7%.", EN, [("stray", "7")]),
        ("The council opened a market in York.", EN, [("name", "York")]),
        ("Smith ran the market.", EN, [("name", "Smith")]),
        ("Shoppers liked Okafor's market.", EN, []),
    ],
)
def test_numbers_and_names_that_the_source_lacks(draft, source, wanted):
    assert doubts(draft, source) == wanted


def test_a_sentence_may_rest_on_several_or_on_none():
    draft = "田中さんが運営し、売り上げは前年より増えた。\n火星には氷がある。"
    joined, foreign = check_draft(draft, summarizer.summarize(JA))
    assert {sentence.index for sentence in joined.support} == {2, 3}
    assert foreign.flagged
    assert foreign.support == ()
    assert draft[foreign.start : foreign.end] == foreign.text == "火星には氷がある。"


@pytest.mark.parametrize("source", [JA, EN])
def test_a_source_supports_each_of_its_own_sentences(source):
    claims = check_draft(source, source)
    assert [(c.support[0].index, c.flagged) for c in claims] == [(i, False) for i in range(5)]


@pytest.mark.parametrize(
    "draft", ["", " \n", "……", "9" * 5000, "9.8.6万.8", "한국어 문장", "\ud800"]
)
def test_anything_can_be_typed(draft):
    assert all(claim.flagged for claim in check_draft(draft, JA))


def test_only_a_changed_sentence_is_judged_again():
    checker = Checker(analyse(JA))
    before = checker.check("朝市を始めた。出店は4")
    after = checker.check("朝市を始めた。出店は45軒。")
    assert after[0].support is before[0].support
    assert (before[1].flagged, after[1].flagged) == (True, False)


def test_a_speaker_is_part_of_the_source():
    cues = "WEBVTT\n\n00:05.000 --> 00:09.000\n<v 戸田 稔>私が大広間を予約します。</v>\n"
    source = load_bytes(cues.encode(), "meeting.vtt")
    assert not check_draft("戸田さんが予約する。（0:05 · 戸田 稔）", source)[0].flagged
    assert doubts("西山さんが予約する。", source) == [("name", "西山")]


@pytest.mark.parametrize("name", ["paper.pdf", "paper-en.pdf"])
def test_an_extract_in_either_form_has_nothing_to_flag(name):
    summary = summarizer.summarize(FOLDER / name, sentences=12)
    for draft in (summary.text, FORMATS["outline"].render(summary).decode()):
        claims = check_draft(draft, summary)
        assert [claim.text for claim in claims if claim.flagged] == []
        assert {claim.support[0] for claim in claims} >= set(summary.sentences)
