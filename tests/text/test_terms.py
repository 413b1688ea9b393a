import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest
import unidic_lite

from summarizer.text.document import analyse
from summarizer.text.ja.words import _tagger
from summarizer.text.language import detect, tokenize
from summarizer.text.normalize import fold, unwrap
from summarizer.text.terms import extract_terms


def terms(text, *pos):
    return extract_terms(analyse(text), *pos).names


def test_the_default_filter_keeps_nouns_and_adjectives_but_not_pronouns_or_dependent_nouns():
    assert terms("私は静かな町で赤い電車を見ることが多い。") == [
        "静か",
        "町",
        "赤い",
        "電車",
        "多い",
    ]


def test_the_filter_can_be_changed():
    assert terms("赤い電車がゆっくり走った。", ["verb", "adverb"]) == ["ゆっくり", "走る"]


def test_spellings_of_a_word_are_one_term_but_names_that_sound_alike_are_not():
    assert terms("こどもと子供。") == ["子供"]
    assert terms("伊藤と伊東。") == ["伊藤", "伊東"]


def test_english_is_stemmed_and_loses_its_stop_words():
    assert terms("The boats weren't crossing, but a boat crossed.") == ["boat", "cross"]


@pytest.mark.parametrize(
    "typed",
    [
        "ｶﾞｽのﾃﾞｰﾀをＰＣで３回見た。",
        unicodedata.normalize("NFD", "ガスのデータをPCで3回見た。"),
        "ガスのデー\nタをpcで3\0回見\u200bた。",
    ],
)
def test_width_composition_and_wrapping_do_not_change_the_terms(typed):
    def words(text):
        return [word.term for word in tokenize([text], "ja").of(0)]

    assert words(typed) == words("ガスのデータをPCで3回見た。")


@pytest.mark.parametrize("language", ["ja", "en"])
def test_no_character_is_lost_in_tokenizing(language):
    texts = [
        "雨が降り、" * 2000,
        "",
        "ア" * 2000,
        "It's 3.5% (e.g. café_1), isn't it?",
        "a" + " " * 70_000 + "雨",
    ]
    words = tokenize(texts, language)
    for i, text in enumerate(texts):
        assert "".join(word.surface for word in words.of(i)) == text.replace(" ", "")


def test_a_long_text_is_folded_like_a_short_one():
    assert fold("あｶﾞか\u3099" * 1000) == "あガが" * 1000


def test_threads_do_not_mix_up_their_words():
    texts = [f"{n}台の赤い電車が走る。" * (n % 7 + 1) for n in range(300)]

    def words(text):
        return tokenize([text], "ja").of(0)

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(words, texts)) == list(map(words, texts))


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Node.jsとASP.NETをPCで試した。", "ja"),
        ("東京都議会議員選挙", "ja"),
        ("The label reads 緑茶, which means green tea.", "en"),
        ("123", "en"),
    ],
)
def test_language_is_detected(text, language):
    assert detect(text) == language


def test_a_repeated_sentence_is_detected_at_any_length():
    assert {detect("雨が降る。" * count) for count in range(1000, 9000, 200)} == {"ja"}


@pytest.mark.parametrize(
    ("wrapped", "joined"),
    [
        ("two\r\n  boats", "two boats"),
        ("coal-\nfired", "coal-fired"),
        ("交通手\n段", "交通手段"),
        ("昨年より12.\n5%増えた", "昨年より12.5%増えた"),
    ],
)
def test_unwrapping(wrapped, joined):
    assert unwrap(wrapped) == joined


def test_the_dictionary_may_lie_under_any_path(tmp_path, monkeypatch):
    folder = tmp_path / r"\\server\it's a share"
    folder.symlink_to(unidic_lite.DICDIR)
    monkeypatch.setattr(unidic_lite, "DICDIR", str(folder))
    assert _tagger.__wrapped__("-Owakati").parse("雨が降る").split() == ["雨", "が", "降る"]
