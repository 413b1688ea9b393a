"""Roles and heading levels, from size, weight, position, rules, tags and bookmarks."""

import pytest

from tests.reading.pdf.drawing import (
    PROSE,
    WHOLE,
    blocks,
    column,
    grid,
    headings,
    read,
    row,
    rule,
    sentences,
    text,
)

CITED = [
    "Ann Marlow and Bo Fenn. 2004. Ferries of the east",
    "coast. In Proceedings of Harbours, pages 1-9.",
    "C. Talvik. 1999. Tides and timetables. Journal of",
    "Small Boats, 12(3):44-51.",
    "Dee Oxcombe and Eli Weir. 2011. Dredging on the",
    "cheap. Technical report, Fen University.",
]


def bibliography(top):
    return [text(60 + 12 * (i % 2), top - 13 * i, line) for i, line in enumerate(CITED)]


def test_paper():
    page = [
        text(170, 760, "Ferries and Their Trains", size=18, font="bold"),
        text(230, 735, "Ann Marlow, Fen University"),
        text(60, 700, "1 Introduction", size=13, font="bold"),
        *column(60, PROSE, top=680),
        text(60, 610, "1.1 The landing", font="bold"),
        *column(60, PROSE, top=592),
        text(
            60, 520, ("Fares.", 11, 0, "bold"), " They did not change during the whole of the year."
        ),
        text(90, 490, "fare = base * zones", font="fixed"),
        text(60, 450, "Acknowledgments", size=13, font="bold"),
        text(60, 430, "We thank the crew for their patience with us."),
        text(60, 400, "References", size=13, font="bold"),
        *bibliography(380),
        text(60, 270, "A Timetables", size=13, font="bold"),
        *column(60, PROSE, top=250),
    ]
    source = read(page)
    assert headings(source) == [
        (1, "1 Introduction"),
        (2, "1.1 The landing"),
        (3, "Fares."),
        (1, "Acknowledgments"),
        (1, "References"),
        (1, "A Timetables"),
    ]
    roles = [block.role for block in source.blocks if block.role != "heading"]
    assert roles == [
        "title",
        "author",
        *["body"] * 3,
        "code",
        "acknowledgement",
        *["reference"] * 3,
        "body",
    ]


def test_references_without_a_heading():
    roles = [role for role, _ in blocks([*column(60, PROSE), *bibliography(600)])]
    assert roles == ["body", "reference", "reference", "reference"]


def test_official_paper_sets_headings_like_the_body():
    sentence = "申請者は、登録の内容を変更するときは届け出なければならない。"
    lines = [
        "第１ 総則",
        "１ 登録の対象",
        sentence,
        "① 変更の届出",
        sentence,
        "２ 提出する書類",
        "次の書類を窓口に提出すること。",
        "（１）申請書",
        "（２）住民票の写し",
        "第２ 雑則",
        sentence,
    ]
    source = read(column(60, lines, step=18))
    assert headings(source) == [
        (1, lines[0]),
        (2, lines[1]),
        (3, lines[3]),
        (2, lines[5]),
        (1, lines[9]),
    ]
    assert [s.text for s in sentences(source) if s.role == "item"] == lines[7:9]


def test_bookmarks_name_headings():
    marks = [
        "<</First 101 0 R/Last 101 0 R>>",
        "<</Title(What it costs)/Parent 100 0 R/First 102 0 R/Dest[3 0 R/Fit]>>",
        "<</Title(and who pays for all of it)/Parent 101 0 R/Dest[3 0 R/Fit]>>",
    ]
    page = [
        *column(60, PROSE),
        text(60, 620, "What it costs"),
        text(60, 590, "and who pays for all of it"),
        *column(60, PROSE, top=560),
    ]
    source = read(page, catalog="/Outlines 100 0 R", objects=marks)
    assert headings(source) == [(1, "What it costs"), (2, "and who pays for all of it")]


def test_tags_are_believed():
    drawn = {
        "P": " ".join(column(60, PROSE)),
        "H1": text(60, 620, "why we sail"),
        "Note": text(60, 580, "Fares are in pounds."),
    }
    page = [f"/{tag}<</MCID {i}>>BDC {each} EMC" for i, (tag, each) in enumerate(drawn.items())]
    kids = "[101 0 R 102 0 R 103 0 R]"
    tree = [f"<</Type/StructTreeRoot/K{kids}/ParentTree<</Nums[0{kids}]>>>>"]
    tree += [f"<</S/{tag}/P 100 0 R/Pg 3 0 R/K {i}>>" for i, tag in enumerate(drawn)]
    catalog = "/MarkInfo<</Marked true>>/StructTreeRoot 100 0 R"
    assert blocks(page, catalog=catalog, entries="/StructParents 0", objects=tree) == [
        ("body", WHOLE),
        ("heading", "why we sail"),
        ("footnote", "Fares are in pounds."),
    ]


def test_ruled_table_keeps_empty_wrapped_and_tight_cells():
    table = [
        *grid([55, 88, 200, 320], [620, 600, 566, 546]),
        *row(606, ["Route", "Crossings", "Note"], (58, 89, 204)),
        *row(586, ["12345", "678", "Shut for repairs"], (57, 89, 204)),
        text(204, 572, "in March"),
        *row(552, ["North", "", "New"], (58, 89, 204)),
    ]
    source = read([*column(60, PROSE), *table])
    rows = "Route\tCrossings\tNote\n12345\t678\tShut for repairs in March\nNorth\t\tNew\n"
    assert source.text == f"{WHOLE}\n\n{rows}"


def test_table_without_upright_rules():
    rows = [("Route", "Spring", "Autumn"), ("North pier", "120", "95"), ("Island", "48", "51")]
    table = [cell for i, cells in enumerate(rows) for cell in row(590 - 14 * i, cells)]
    page = [*column(60, PROSE), text(60, 615, "Table 1: Crossings by season."), *table]
    assert blocks(page)[1:] == [
        ("caption", "Table 1: Crossings by season."),
        *(("table", "\t".join(cells)) for cells in rows),
    ]


def test_table_that_only_lays_out_prose_is_body():
    page = [
        *grid([55, 130, 500], [715, 645, 575]),
        text(60, 700, "Spring"),
        text(60, 630, "Autumn"),
    ]
    page += column(135, PROSE) + column(135, PROSE, top=630)
    assert blocks(page) == [
        ("table", "Spring"),
        ("body", WHOLE),
        ("table", "Autumn"),
        ("body", WHOLE),
    ]


@pytest.mark.parametrize("leader", [" ........ {}", ""])
def test_contents(leader):
    names = ["1 Ferries", "2 Fares", "3 Fuel"]
    entries = [name + leader.format(2) for name in names]
    first = [text(60, 730, "Contents", size=14, font="bold"), *column(60, entries, step=20)]
    second = [text(60, 730, names[0], size=14, font="bold"), *column(60, PROSE)]
    assert blocks(first, second)[1:] == [
        *(("contents", e) for e in entries),
        ("heading", names[0]),
        ("body", WHOLE),
    ]


def test_deck():
    cover = [text(200, 330, "Ferry report", size=40), text(280, 250, "Ann Marlow", size=20)]
    slide = [
        text(50, 480, "What changed", size=32),
        text(60, 400, "• more passengers than in any season since the", size=20),
        text(73, 376, "landing was rebuilt", size=20),
        "90 344 m 93 350 l 96 344 l 93 343 l 91 343 l 90 343.5 l f",
        text(104, 341, "most of them by train", size=16),
        text(60, 300, "• fuel costs rose", size=20),
        text(500, 120, "Pier", size=14),
    ]
    source = read(cover, slide[:3], slide, size=(720, 540))
    assert source.form == "slides"
    assert [(s.role, s.block.level, s.page, s.text) for s in sentences(source)] == [
        ("title", 0, 1, "Ferry report"),
        ("author", 0, 1, "Ann Marlow"),
        ("heading", 1, 3, "What changed"),
        ("item", 1, 3, "more passengers than in any season since the landing was rebuilt"),
        ("item", 2, 3, "most of them by train"),
        ("item", 1, 3, "fuel costs rose"),
        ("figure", 0, 3, "Pier"),
    ]


def test_wide_pages_of_prose_are_no_deck():
    pages = column(60, PROSE[:3], top=500), column(60, PROSE[3:] + PROSE, top=500)
    assert read(*pages, size=(842, 595)).form == "text"


def test_text_between_two_rules_is_no_table():
    page = [rule(60, 715, 400, 715), *column(60, PROSE), rule(60, 645, 400, 645)]
    assert blocks(page) == [("body", WHOLE)]


def test_only_the_whole_document_on_federal_register_pages_is_body():
    def run_in(y, name, words):
        return text(60, y, (name, 11, 0, "bold"), f" {words}")

    page = [
        text(60, 770, "The earlier rule takes effect at the start of the coming year."),
        text(60, 745, "[FR Doc. 2020-00001 Filed 8-5-20; 8:45 am]"),
        run_in(720, "AGENCY:", "The Coast Guard, Department of Homeland Security."),
        run_in(695, "ADDRESSES:", "Bring your comments to the harbour office by noon."),
        text(60, 670, "Background", font="bold"),
        *column(60, PROSE, top=650),
        text(60, 580, "[FR Doc. 2020-00002 Filed 8-5-20; 8:45 am]"),
        run_in(555, "AGENCY:", "The Forest Service, Department of Agriculture."),
    ]
    body = [words for role, words in blocks(page) if role == "body"]
    assert body == ["The Coast Guard, Department of Homeland Security.", WHOLE]


def test_keywords_and_thanks_are_not_body():
    page = [
        text(60, 750, "Abstract", font="bold"),
        *column(60, PROSE, top=730),
        text(60, 660, "General Terms", font="bold"),
        text(60, 640, "Design, Measurement, Performance."),
        *column(60, PROSE, top=610),
        text(60, 530, "This work was supported in part by the county."),
    ]
    roles = [role for role, _ in blocks(page)]
    assert roles == ["heading", "body", "heading", "notice", "body", "acknowledgement"]


def test_bold_authors_of_a_reference_are_no_heading():
    entry = " (2002). Tides and timetables. Journal of Small Boats, 12, 44-51."
    page = [*column(60, PROSE), text(60, 620, "References", size=13, font="bold")]
    page += [text(60, y, ("D. A. Fenn and C. Weir.", 11, 0, "bold"), entry) for y in (600, 575)]
    assert [role for role, _ in blocks(page)] == ["body", "heading", "reference", "reference"]


def test_an_entry_of_the_contents_comes_again_as_a_heading():
    names = ["Why the ferry matters to those who work", "Fares", "Plans"]
    contents = column(60, [f"{name} .......... 2" for name in names])
    page = [*column(60, PROSE), text(60, 625, names[0]), *column(60, PROSE, top=600)]
    assert ("heading", names[0]) in blocks(contents, page)


def test_a_heading_worded_like_a_clause_is_known_by_its_siblings():
    names = ["1) 移行手段の確保", "2) 移行期間の算定", "3) データの取出し手段があること"]
    prose = "情報システムから移行用のデータを取り出す手段を、契約の前に確かめる。"
    page = column(60, [line for name in names for line in (name, prose)], step=18)
    assert [words for _, words in headings(read(page))] == names


def test_a_rest_among_speakers_heads_nothing():
    turns = [
        f"○{name}委員 それでは、次の議題について説明をお願いします。" for name in ("山田", "佐藤")
    ]
    found = blocks(column(60, [*turns, "（休憩）", *turns], step=30))
    assert ("notice", "（休憩）") in found


def test_prose_between_two_framed_figures_is_body():
    page = [
        *grid([55, 400], [700, 780]),
        text(60, 688, "Figure 1: Passengers by month."),
        *column(60, PROSE, top=660),
        *grid([55, 400], [510, 600]),
        text(60, 498, "Figure 2: Fuel costs by month."),
    ]
    assert ("body", WHOLE) in blocks(page)


def test_close_set_figures_on_a_slide_are_a_table():
    slide = [
        text(40, 490, "Results", size=28),
        *row(400, ["serial", "68.6%", "49.2%"], (60, 100, 140)),
    ]
    assert ("table", "serial\t68.6%\t49.2%") in blocks(
        [text(40, 300, "Ferries", size=40)], slide, size=(720, 540)
    )


def test_a_date_and_a_place_under_the_title_are_no_part_of_it():
    lines = ["Harbour board, second meeting", "Date: 3 May 2026", "Place: Fen Hall"]
    front = [text(60, 780 - 24 * i, line, size=15) for i, line in enumerate(lines)]
    found = blocks([*front, *column(60, PROSE, top=680)])
    assert [words for role, words in found if role == "title"] == lines[:1]
