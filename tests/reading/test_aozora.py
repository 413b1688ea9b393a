import pytest

from summarizer.reading import load_bytes

BOOK = """雨の日
山田一郎

-------------------------------------------------------
【テキスト中に現れる記号について】

《》：ルビ
（例）傘《かさ》
-------------------------------------------------------

［＃３字下げ］一［＃「一」は中見出し］
　古い｜蛇の目傘《じゃのめがさ》を開《ひら》いた［＃「開いた」に傍点］。
　※［＃「木＋世」、第3水準1-85-56］［＃「※［＃「木＋世」、第3水準1-85-56］」に傍点］を取った。

底本：「雨の日」架空文庫
入力：だれか
"""


def test_only_the_work_is_left():
    text = load_bytes(BOOK.replace("\n", "\r\n").encode("cp932"), "a.txt").text
    assert text == "雨の日\n\n山田一郎\n\n一\n\n古い蛇の目傘を開いた。\n枻を取った。\n"


def test_ruby_in_an_excerpt():
    assert load_bytes("傘《かさ》を開《ひら》いた。\n".encode(), "a.txt").text == "傘を開いた。\n"


@pytest.mark.parametrize(
    "text",
    [
        "ダ・ヴィンチの《最後の晩餐》を見た。A｜Bと書く。\n底本：不明",
        "名画《モナリザ》と代表作《ひまわり》を見た。",
        "新製品《さくら》と旧製品《もみじ》を比べた。",
    ],
)
def test_other_uses_of_the_marks_stay(text):
    assert load_bytes(text.encode(), "a.txt").text == text


def blocks(text):
    source = load_bytes(text.encode(), "a.txt")
    return [(b.role, b.level, source.text[b.start : b.end]) for b in source.blocks]


def test_two_works_in_a_row():
    second = BOOK.replace("雨の日", "風の日").replace("中見出し", "小見出し")
    closing = "2001年1月1日公開\n青空文庫作成ファイル：\nこのファイルは、青空文庫で作られました。\n"
    work = [("body", 0, "古い蛇の目傘を開いた。"), ("body", 0, "枻を取った。")]
    assert blocks(BOOK + closing + second) == [
        *[("title", 0, "雨の日"), ("author", 0, "山田一郎"), ("heading", 1, "一"), *work],
        *[("title", 0, "風の日"), ("author", 0, "山田一郎"), ("heading", 2, "一"), *work],
    ]


def test_brackets_that_are_part_of_the_work_stay():
    escaped = (
        "絵※［＃始め二重山括弧、1-1-52］はな※［＃終わり二重山括弧、1-1-53］と《晩餐》を見《み》た。"
    )
    assert blocks(escaped) == [("body", 0, "絵《はな》と《晩餐》を見た。")]
