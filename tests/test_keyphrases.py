import pytest

from summarizer import SummarizerError, keywords

# Model-written, on the subject of the abstract in figure 2 of Mihalcea & Tarau 2004.
ABSTRACT = (
    "We study linear constraints over the natural numbers. We give criteria for when a system of "
    "linear Diophantine equations, strict inequations and nonstrict inequations has a solution. "
    "Upper bounds on the components of a minimal set of solutions are derived, and they lead to "
    "algorithms for every type of system."
)
PUBLISHED = {
    *["linear constraints", "linear diophantine equations", "natural numbers"],
    *["nonstrict inequations", "strict inequations", "upper bounds"],
}


def phrases(text, count=10):
    return [keyword.text for keyword in keywords(text, count)]


def test_the_textrank_papers_keywords_are_found():
    assert set(map(str.lower, phrases(ABSTRACT))) >= PUBLISHED


def test_keywords_come_best_first_and_no_more_than_asked():
    weights = [keyword.weight for keyword in keywords(ABSTRACT, 4)]
    assert len(weights) == 4
    assert weights == sorted(weights, reverse=True)


def test_japanese_compounds_are_whole_and_their_parts_are_not_listed_again():
    text = "自動要約は高齢者に向く。高齢者は自動要約を再利用する。要約は短い。"
    assert set(phrases(text)) == {"自動要約", "高齢者", "再利用"}


def test_counters_and_numbers_are_not_keywords():
    assert set(phrases("空き家は30戸ある。40代の住民が5分ごろ空き家に来た。")) == {"空き家", "住民"}


def test_english_verbs_and_adverbs_are_not_keywords():
    text = (
        "The parser assumes a fixed grammar. We used the parser widely. "
        "A coal-fired boiler automatically heats the tank."
    )
    assert set(phrases(text)) == {"parser", "fixed grammar", "coal-fired boiler", "tank"}


def test_speakers_are_not_keywords():
    text = "Chair: The budget is late.\nClerk: The budget is here.\nChair: Read the budget."
    assert not {"Chair", "Clerk"} & set(phrases(text))


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("ﾃﾞｰﾀﾍﾞｰｽを作る。データベースは速い。ﾃﾞｰﾀﾍﾞｰｽを使う。", "ﾃﾞｰﾀﾍﾞｰｽ"),
        ("㈱の話では、Solar Lamp は軽い。Solar Lamp を買う。", "Solar Lamp"),
        ("We like the rain\ngardens. The rain gardens are wet.", "rain gardens"),
    ],
)
def test_a_phrase_is_shown_as_written(text, written):
    assert phrases(text, 1) == [written]


@pytest.mark.parametrize(
    "text",
    [
        "路線バスが減る。雨が降る。町営路線バス事業も苦しい。路線バスを守る。",
        "Rain gardens help. Owls hunt. A rain garden plan exists. We like rain gardens.",
    ],
)
def test_every_sentence_that_holds_the_phrase_is_listed(text):
    assert keywords(text, 1)[0].sentences == (0, 2, 3)


@pytest.mark.parametrize("text", ["It is so.", "123 456.", "はい。", "😊"])
def test_a_text_without_nouns_has_no_keywords(text):
    assert keywords(text) == []


@pytest.mark.parametrize("count", [0, -1, 1.5, "3"])
def test_a_bad_count_is_refused(count):
    with pytest.raises(SummarizerError, match="count"):
        keywords(ABSTRACT, count)
