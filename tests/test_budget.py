import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer import SummarizerError, summarize
from summarizer.selection import SELECTIONS

PIECES = [
    *["町の池に白鳥が来た。", "白鳥は池で冬を越す。", "雪。", "町は柵を立てた. ", "\n見出し\n\n"],
    *["Bees need water. ", "Owls! ", "Bees turn\nclover into honey. ", "\n- Bees sleep at night\n"],
]
TEXT = "Bees need water. Clover covers the hills. Honey fills jars. Bees turn clover into honey."


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join),
    st.sampled_from(list(SELECTIONS)),
    st.sampled_from(["sentences", "chars", "words"]),
    st.integers(1, 70),
    st.sets(st.integers(0, 3), max_size=2),
)
def test_a_budget_is_never_exceeded(text, selection, measure, amount, pin):
    try:
        summary = summarize(text, "coverage", selection=selection, pin=pin, **{measure: amount})
    except SummarizerError as error:
        assert error.code.startswith(("nothing_fits", "pins_over", "no_such_sentence"))
        return
    picks = [sentence.index for sentence in summary.sentences]
    words = len(summary.text.split())
    if summary.document.language == "ja":
        words = summary.document.word_counts[picks].sum()
    assert (
        0 < {"sentences": len(picks), "chars": len(summary.text), "words": words}[measure] <= amount
    )
    assert pin <= set(picks)


@pytest.mark.parametrize(
    ("text", "separator"), [("Bees need water. Owls hunt.", " "), ("雨が降る。風が吹く。", "")]
)
def test_a_character_budget_can_be_filled_to_the_last_character(text, separator):
    assert summarize(text, "lead", chars=len(text)).text == text
    assert len(summarize(text, "lead", chars=len(text) - 1).sentences) == 1
    assert text.count(separator.join(s.text for s in summarize(text, "lead").sentences)) == 1


@pytest.mark.parametrize(("ratio", "count"), [(0.01, 1), (0.5, 2), (0.74, 2), (0.75, 3), (1, 4)])
def test_a_ratio_rounds_down_but_not_to_nothing(ratio, count):
    assert len(summarize(TEXT, "lexrank", ratio=ratio).sentences) == count


@pytest.mark.parametrize(("budget", "shortest"), [({"chars": 10}, 16), ({"words": 2}, 3)])
def test_where_nothing_fits_the_message_gives_the_shortest_length(budget, shortest):
    with pytest.raises(SummarizerError, match=f"shortest has {shortest}"):
        summarize(TEXT, "lead", **budget)


def test_a_huge_budget_gives_the_whole_text():
    assert summarize(TEXT, "lead", chars=10**30).text == TEXT
