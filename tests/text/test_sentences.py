import json
import re
import textwrap
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer import split_sentences
from summarizer.text.normalize import unwrap

CASES = Path(__file__).parents[1] / "cases"
PLAIN = list(map(json.loads, (CASES / "sentences.jsonl").read_text("utf-8").splitlines()))
MARKED = {
    f"{language}-{name}": marked
    for language, cases in tomllib.loads((CASES / "boundaries.toml").read_text("utf-8")).items()
    for name, marked in cases.items()
}
KINDS = {"|": "sentence", "^": "heading", "~": "fragment"}
AWKWARD = [
    *"。．.!?！？…「」『』()（）[]“”\"'、・-#:\n\r\t\x00\x1c\x85\u2028\u3000\ud800\u3099",
    *" aAI1あと山",
    *["\n\n", "\r\n", "Dr.", "です", "1. ", " The ", "この調査では、冬の交通手段を記録し"],
]
JAPANESE = [
    "市は来年の春、駅前に新しい図書館を開くと発表した。",
    "館長は「本棚が足りない。来春までに増やしたい。」と説明した。",
    "利用者は昨年より12.5%増え、貸し出しも伸びている。",
    "参加費（昼食代を含む。）は当日に受付で集める。",
    "本当に間に合うのだろうか？",
    "ところが、小説・雑誌・絵本の棚はまだ空いたままだ。",
]
ENGLISH = [
    "The ferry company wrote to Dr. Finch and Mayor Oakes about the new pier.",
    "Fares rose by 3.5% in 1998.",
    'One rider asked, "Why are the boats always late?"',
    "Hardy crops (e.g. kale and leeks) reach the U.S. market by sea.",
    "Nobody at Acme Inc. knew that I had seen Fig. 2 of The Harbour Report.",
]


def texts(source):
    return [sentence.text for sentence in split_sentences(source)]


@pytest.mark.parametrize("case", PLAIN, ids=lambda case: case["id"])
def test_boundaries(case):
    assert texts(case["text"]) == case["sentences"]


@pytest.mark.parametrize("name", MARKED)
def test_boundaries_and_kinds(name):
    marked = MARKED[name]
    expected = [(t.strip(), KINDS[mark]) for t, mark in re.findall(r"([^|^~]+)([|^~])", marked)]
    assert [(s.text, s.kind) for s in split_sentences(re.sub(r"[|^~]", "", marked))] == expected


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.text() | st.lists(st.sampled_from(AWKWARD), min_size=10, max_size=80).map("".join))
def test_spans_are_exact_ordered_and_complete(source):
    end = 0
    for index, sentence in enumerate(split_sentences(source)):
        assert sentence.index == index
        assert source[sentence.start : sentence.end] == sentence.text == sentence.text.strip() != ""
        assert sentence.start >= end
        assert not source[end : sentence.start].strip()
        end = sentence.end
    assert not source[end:].strip()


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.permutations(JAPANESE), st.integers(10, 60), st.sampled_from(["\n", "\r\n"]))
def test_wrapping_japanese_changes_no_sentence(sentences, width, line_end):
    text = "".join(sentences)
    wrapped = line_end.join(text[i : i + width] for i in range(0, len(text), width))
    assert list(map(unwrap, texts(wrapped))) == sentences


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.permutations(ENGLISH), st.integers(25, 110), st.sampled_from(["\n", "\r\n"]))
def test_wrapping_english_changes_no_sentence(sentences, width, line_end):
    wrapped = line_end.join(textwrap.wrap(" ".join(sentences), width))
    assert list(map(unwrap, texts(wrapped))) == sentences


def test_indices_run_through_the_documents_and_offsets_start_again():
    found = split_sentences(["雨だ。風だ。", "", "晴れた。"])
    assert [(s.index, s.document, s.start) for s in found] == [(0, 0, 0), (1, 0, 3), (2, 2, 0)]


def test_a_long_quotation_is_split_so_that_it_can_fit_a_summary():
    assert len(texts("「" + "川の水は今日も冷たかった。" * 30 + "」")) == 30


def test_a_transcript_is_split_at_polite_endings():
    assert set(texts("今日は畑の話をしますまず土を耕します" * 20)) == {
        "今日は畑の話をします",
        "まず土を耕します",
    }
