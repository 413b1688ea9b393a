import csv
import io

import pytest
from lxml import html
from markdown_it import MarkdownIt

from summarizer.evaluation.tables import Table, as_csv

AWKWARD = [r"a|b \| c", "*x* <b>y</b> `z`", "[link](http://a.test) &amp; $1$", "日本語_の_名前"]


def test_markdown_shows_each_name_as_it_was():
    table = Table("On *my* corpus", [["name", "n"], *([name, "1"] for name in AWKWARD)])
    page = html.fromstring(MarkdownIt("commonmark").enable("table").render(table.markdown()))
    assert [row[0].text_content() for row in page.iterfind(".//tbody/tr")] == AWKWARD
    assert page.find(".//p").text == "On *my* corpus"


def test_latex_has_no_markup_of_the_users():
    lines = Table("50%", [["a", "b"], [r"[x] \input{y} & z_1 --", "λ <\n1"]]).latex().splitlines()
    assert r"\caption{50\%}" in lines
    assert r"{[}x{]} \textbackslash{}input\{y\} \& z\_1 -{}- & $\lambda$ \textless{} 1 \\" in lines


@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-x", "@a", " =1", "＝1", "007", "1-2", "2301.00010", "1e5"]
)
def test_a_spreadsheet_does_not_act_on_text(text):
    assert next(csv.reader(io.StringIO(as_csv([[text, -0.5]])))) == [f"'{text}", "-0.5"]


def test_other_text_is_unchanged_in_csv():
    row = [*AWKWARD, 'a "b",\nc', "12"]
    assert next(csv.reader(io.StringIO(as_csv([row])))) == row
