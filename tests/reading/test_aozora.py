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
    ],
)
def test_other_uses_of_the_marks_stay(text):
    assert load_bytes(text.encode(), "a.txt").text == text
