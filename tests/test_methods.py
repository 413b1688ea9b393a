import pickle
import string
from pathlib import Path

import numpy as np
import pytest

import summarizer
from summarizer import SummarizerError, centrality, keywords, split_sentences, summarize
from summarizer.messages import catalogue
from summarizer.methods import configure

TEXT = "Bees need water. Clover covers hills. Honey fills jars. Bees turn clover into honey."
BAD_OPTIONS = [
    *({name: "nonsense"} for name in ("method", "similarity", "weight", "selection", "objective")),
    *({name: "nonsense"} for name in ("links", "language", "unit", "pos", "threshold", "pin")),
    *({"sentences": value} for value in (0, -1, 1.5, "3", True, float("nan"))),
    *({"ratio": value} for value in (0, 1.1, "half", float("nan"))),
    *({"mmr_lambda": value} for value in (-0.1, 1.1, "1", float("nan"), [1])),
    *({"pin": value} for value in ([-1], [4], [0.5], [0, 1, 2, 3], [10**30])),
    *({"method": ["lead"]}, {"language": ["en"]}, {"pos": []}, {"alpha": 2}, {"gamma": -1}),
    *({"sentences": 1, "chars": 50}, {"pin": [0], "exclude": [0]}, {"exclude": range(4)}),
    *({"time_limit": -1}, {"model": "vectors.txt"}),
]


@pytest.mark.parametrize("options", BAD_OPTIONS, ids=lambda options: str(options)[:40])
def test_a_bad_option_gives_one_line_in_either_language(options):
    with pytest.raises(SummarizerError) as caught:
        summarize(TEXT, **{"method": "lexrank", **options})
    english, japanese = caught.value.message("en"), caught.value.message("ja")
    assert english == str(caught.value) != japanese
    assert "\n" not in english + japanese


@pytest.mark.parametrize("function", [summarize, keywords, split_sentences])
@pytest.mark.parametrize("text", [None, 3, b"Bees need water.", [["a"]], ["Bees.", None]])
def test_what_is_not_text_is_refused(function, text):
    with pytest.raises(SummarizerError, match="must be a str"):
        function(text)


def test_centrality_takes_only_weights_that_need_no_text():
    with pytest.raises(SummarizerError):
        centrality([[1]], "lead")


def test_options_override_the_preset_and_none_does_not():
    settings = configure("textrank", weight="degree", similarity=None)
    assert (settings.similarity, settings.weight) == ("overlap", "degree")


def test_setting_lambda_turns_lead_into_lead_with_mmr():
    assert configure("lead").selection == "top"
    assert configure("lead", mmr_lambda=0.5).selection == "mmr"


def test_parts_of_speech_go_by_either_name():
    assert configure(pos="動詞,noun").pos == configure(pos=["名詞", "verb"]).pos == ("noun", "verb")


def test_numpy_numbers_are_numbers():
    summary = summarize(TEXT, "lead", sentences=np.int64(2), pin=np.array([3]))
    assert [sentence.index for sentence in summary.sentences] == [0, 3]


def test_an_error_survives_the_trip_between_processes():
    error = SummarizerError("too_long", chars=2, limit=1)
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


def test_both_languages_of_a_message_use_only_the_same_details():
    def fields(template):
        return {name for _, name, _, _ in string.Formatter().parse(template) if name}

    for code, templates in catalogue(Path(summarizer.__file__).parent / "messages").items():
        assert fields(templates["ja"]) <= fields(templates["en"]), code
