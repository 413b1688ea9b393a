import pytest

from summarizer import SummarizerError, summarize
from summarizer.reading.builder import Builder, Piece


def report():
    builder = Builder(10_000)
    for page, (heading, level) in enumerate(
        [("1. Aim", 1), ("1.1 Aims past", 2), ("2. 結果", 1)], 1
    ):
        builder.add([Piece(heading, page=page)], "heading", level)
        builder.add([Piece(f"Page {page} has bees. It has honey too.", page=page)])
    return builder.source()


def pages_picked(**options):
    return {s.page for s in summarize(report(), "lead", ratio=1, **options).sentences}


@pytest.mark.parametrize("pages", ["2-3", "２〜", range(2, 4), [3, 2], "2, 3, 9"])
def test_pages(pages):
    assert pages_picked(pages=pages) == {2, 3}


@pytest.mark.parametrize(
    ("name", "left"),
    [("aim", {3}), ("1", {3}), ("1.1", {1, 3}), ("past", {1, 3}), (["結果", 3], {1})],
)
def test_a_section_goes_with_its_subsections(name, left):
    assert pages_picked(skip_sections=name) == left


def test_a_pin_outside_the_scope_stays_and_a_ratio_is_of_the_scope():
    assert pages_picked(pages=1, pin=[7]) == {1, 3}
    assert len(summarize(report(), pages="1-2", ratio=0.5).sentences) == 2


@pytest.mark.parametrize(
    "options",
    [{"pages": "3-1"}, {"pages": 0}, {"pages": "a"}, {"pages": 9}, {"skip_sections": "x"}],
)
def test_a_scope_that_means_nothing_is_an_error(options):
    with pytest.raises(SummarizerError):
        pages_picked(**options)
