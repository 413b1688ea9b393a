import pytest

from summarizer.reading import load_bytes


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("---\ntitle: A\ntags:\n  - b\n---\n# Title {#id}\nIt\nrained.", ["Title", "It rained."]),
        ("+++\ntitle = 'A'\n+++\nIt rained.", ["It rained."]),
        ("---\n\nIt rained.\n\n---\nIt stopped.", ["It rained.", "It stopped."]),
        ("Title\n=====\n> A *b* **c** `d_e` [f](g) \\*h\\*.![i](j)", ["Title", "A b c d_e f *h*."]),
        ("One.\n\n```py\nx = 1\n```\n\n    y = 2\n\n$$\nz\n$$\n\nTwo.", ["One.", "Two."]),
        ("- [x] One.\n  - Two.\n1. Three.", ["One.", "Two.", "Three."]),
        ("| a | b |\n|---|---|\n| It rained. | 2 |", ["a\tb", "It rained.", "2"]),
        ("It rained.[^1]\n\n[^1]: A lot.", ["It rained.", "A lot."]),
        ("**「雨」**が\n<ruby>降<rt>ふ</rt></ruby>った。<br>道だ。", ["「雨」が降った。\n道だ。"]),
        ("<div align=center>\n<b>One.</b>\n</div>\n\n<!-- no -->\nTwo.", ["One.", "Two."]),
        ("> [!NOTE]\n> One.\n\n:::message\nTwo.\n:::", ["One.", "Two."]),
        ("It costs $5 or $6, 2 * 3 &amp; x**2.", ["It costs $5 or $6, 2 * 3 & x**2."]),
        ("予算を決めた\n会場は未定", ["予算を決めた\n会場は未定"]),
    ],
)
def test_prose_without_markup(source, expected):
    assert load_bytes(source.encode(), "a.md").text.strip().split("\n\n") == expected
