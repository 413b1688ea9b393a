import pytest

from summarizer.reading.scripts import lowered, raised, symbols


@pytest.mark.parametrize(
    ("marked", "read"),
    [
        ("3×10{6} cells", "3×10⁶ cells"),
        ("10{−3}", "10⁻³"),
        ("１０{６}個", "１０⁶個"),
        ("2{32} values", "2³² values"),
        ("2{n-1}", "2ⁿ⁻¹"),
        ("面積は50m{2}だ", "面積は50m²だ"),
        ("5 km{2}", "5 km²"),
        ("R{2} = 0.9", "R² = 0.9"),
        ("E = mc{2}", "E = mc²"),
        ("(a+b){2}", "(a+b)²"),
        ("add {1}/2 cup", "add ¹/2 cup"),
        ("40 feet{2}", "40 feet²"),
        ("x{0.5}", "x^(0.5)"),
        ("Ca{2+} ions", "Ca²⁺ ions"),
        ("dated by {14}C.", "dated by ¹⁴C."),
        ("the 21{st} day", "the 21st day"),
        ("25{o}C", "25°C"),
        ("Acme{TM} and Zed{®}", "Acme™ and Zed®"),
        ("A{*} search", "A* search"),
        ("It rose.{7–9} Then", "It rose. Then"),
        ("It rose.{12}Then", "It rose. Then"),
        ("It rose.{12}A fall", "It rose. A fall"),
        ("in mice{1,2}, and", "in mice, and"),
        ("in 2019{3}.", "in 2019."),
        ("COVID-19{4} spread", "COVID-19 spread"),
        ("Table 2{a} has", "Table 2 has"),
        ("(Smith 2001){5}.", "(Smith 2001)."),
        ("増えた{1)}。", "増えた。"),
        ("増えた{1), 2)}。", "増えた。"),
        ("10{[3]}", "10"),
        ("規程{注1}による", "規程による"),
        ("規程{※２}による", "規程による"),
        ("Lee{†}", "Lee"),
    ],
)
def test_an_exponent_stays_and_a_note_mark_goes(marked, read):
    before, text, after = marked.replace("}", "{").split("{")[:3]
    rest = marked[len(before + text + after) + 2 :].replace("{", "").replace("}", "")
    assert before + raised(before, text, after) + after + rest == read


def test_lowered_text():
    assert [lowered(text) for text in ("2", "max", "eff", ".")] == ["₂", "ₘₐₓ", "_(eff)", "."]


def test_symbol_fonts_by_adobes_table():
    assert symbols("\uf06d\uf02d\uf0b3\uf0b1\uf0ae\uf0b7\uf0e5\uf0f2WD") == "μ−≥±→•∑∫ΩΔ"
    assert symbols("\uf0fc\uf0e8\uf0a7\uf081\uf0f0", "Wingdings") == "✓→▪①⇨"
    assert symbols("m", "Arial") == "m"
