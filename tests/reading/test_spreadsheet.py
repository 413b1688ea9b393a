import csv
import io
import zipfile

import openpyxl
import pytest
import xlsxwriter

from summarizer import SummarizerError, split_sentences, summarize
from summarizer.explain.answers import stands_for
from summarizer.reading import load_bytes
from summarizer.reading.request import Request

ANSWERS = [
    "駐車場が狭くて困った。",
    "駐車場が狭い。",
    "特になし",
    "講師の説明が分かりやすかった。",
    "駐車場をもっと広くしてほしい。",
    "講師の説明が丁寧だった。",
    "昼食の弁当は冷めていた。",
]
HEADER = ["No", "住所", "満足度", "自由記述"]
SCALE = ["どちらかといえば満足している", "あまり満足していない"]
TABLE = [HEADER, *([i + 1, f"さいたま市{i}丁目", SCALE[i % 2], a] for i, a in enumerate(ANSWERS))]


def as_csv(rows, encoding="utf-8", **dialect):
    csv.writer(file := io.StringIO(), **dialect).writerows(rows)
    return file.getvalue().encode(encoding)


def as_xlsx(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def load(data, column=None):
    return load_bytes(data, "a.csv", Request(column=column))


def answers(data, column=None):
    return [(s.row, s.text) for s in split_sentences(load(data, column))]


@pytest.mark.parametrize(
    ("data", "first"),
    [
        (as_csv(TABLE), 2),
        (as_csv(TABLE, "cp932", delimiter=";", quoting=csv.QUOTE_ALL), 2),
        (as_csv(TABLE, "utf-16", delimiter="\t"), 2),
        (b"sep=;\n" + as_csv(TABLE, delimiter=";"), 2),
        (
            as_csv(
                [["研修アンケートの結果です。"], ["実施日", "2024/5/1"], [], *TABLE, [], [""] * 4]
            ),
            5,
        ),
        (
            as_csv(
                [*row[:3], row[3].replace("が", "が\r\n") if "。" in row[3] else row[3]]
                for row in TABLE
            ),
            2,
        ),
        (as_csv(TABLE[1:]), 1),
        (as_csv([HEADER, ["", "", "Response", "Open-Ended Response"], *TABLE[1:]]), 3),
        (as_csv(row[2:] for row in TABLE), 2),
        (as_csv([["研修アンケート"], [], *(row[3:] for row in TABLE)]), 4),
        (as_csv(row[3:] for row in TABLE[1:]), 1),
        (as_xlsx(totals=[["n"], [7]], answers=[["結果"], [], *([None, *row] for row in TABLE)]), 4),
    ],
    ids=range(12),
)
def test_every_way_of_saving_gives_the_same_answers(data, first):
    assert answers(data) == list(enumerate(ANSWERS, first))
    assert load(data).form == "answers"
    assert len(load(data).columns) == 1


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("comment\n{}\n{}\n", (2, 3)),
        ("id,comment\n1,{}\n\n2,{}\n3,\n", (2, 4)),
        ("id,comment,score\n1,{},4\n2,{},5\n3,,1\n", (2, 3)),
        ("id;comment\n1;{}\n2;{}\n", (2, 3)),
    ],
)
def test_commas_and_quotation_marks_that_were_not_escaped(text, rows):
    said = ['"Fast" is a stretch, but it works.', "The box was torn, wet, and late."]
    assert answers(text.format(*said).encode()) == list(zip(rows, said, strict=True))


def test_choosing_a_column():
    data = as_csv([["Liked", "To improve"], ["The talk was clear.", "The room was much too cold."]])
    source = load(data)
    assert (source.columns, source.column) == (("Liked", "To improve"), "To improve")
    assert "Liked" in source.notices[0].text()
    for name in ("Liked", "liked", "A", "1", "like"):
        assert answers(data, name) == [(2, "The talk was clear.")]
    with pytest.raises(SummarizerError, match="To improve"):
        load(data, "Age")


def test_sheets_and_formatted_runs():
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:  # which shares strings, as Excel does
        struck, raised = book.add_format({"font_strikeout": 1}), book.add_format({"font_script": 1})
        book.add_worksheet("May").write_column("A1", ["自由記述", *ANSWERS])
        june = book.add_worksheet("June")
        june.write("A1", "自由記述")
        june.write_rich_string("A2", "広さは", struck, "500", "300m", raised, "2", "だった。")
        june.write("A3", "この回答は取り消した。", struck)
    data = file.getvalue()
    assert load(data).columns == ("May: 自由記述", "June: 自由記述")
    assert answers(data, "June: 自由記述") == [(2, "広さは300m²だった。")]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (as_csv(row[:3] for row in TABLE), "no_prose_column"),
        (b"name,firm\nAnn Lee,Acme Tools Inc.\nBo Wu,Bank of the North\n", "no_prose_column"),
        (b",,\n\n", "file_empty"),
        (as_xlsx(answers=TABLE)[:900], "file_corrupt"),
    ],
    ids=range(4),
)
def test_refusals(data, code):
    with pytest.raises(SummarizerError) as caught:
        load(data)
    assert caught.value.code == code


def test_each_pick_stands_for_the_answers_like_it():
    summary = summarize(load(as_csv(TABLE)), sentences=2, pin=[0, 3])
    assert stands_for(summary) == {0: [2, 3, 6], 3: [5, 7]}
    assert stands_for(summarize("It rained. It stopped.")) == {}


def test_a_few_words_are_an_answer_under_a_name_that_says_so():
    said = ["Great", "Good value", "Broke quickly", "Too slow"]
    rows = [[f"Shop {i}", words] for i, words in enumerate(said)]
    assert answers(as_csv([["shop", "Review"], *rows])) == list(enumerate(said, 2))


def test_hidden_rows_and_columns_are_left_out():
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_column("A1", ["自由記述", *ANSWERS[:2]])
        sheet.write_column("C1", ["担当者のメモ", *ANSWERS[3:]])
        sheet.set_column("B:C", options={"hidden": True})
        sheet.set_row(1, options={"hidden": True})
    source = load(file.getvalue())
    assert (source.text, source.columns) == (ANSWERS[1] + "\n", ("自由記述",))
    assert [notice.code for notice in source.notices] == ["rows_hidden"]


def test_a_damaged_sheet_is_named():
    with (
        zipfile.ZipFile(io.BytesIO(as_xlsx(answers=TABLE))) as whole,
        zipfile.ZipFile(file := io.BytesIO(), "w") as damaged,
    ):
        for name in whole.namelist():
            damaged.writestr(name, whole.read(name)[: -99 if "sheet2" in name else None])
    with pytest.raises(SummarizerError, match=r"damaged.*Excel"):
        load(file.getvalue())
