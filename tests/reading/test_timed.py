import pytest

from summarizer import split_sentences
from summarizer.reading import load_bytes

SAID = [("Ann Lee", 3, "Let us start."), ("Bo Wu", 12, "It is late."), ("Ann Lee", 21, "It is.")]


def spoken(text):
    source = load_bytes(text.encode(), "a.txt")
    assert source.form == "transcript"
    return [(s.speaker, s.time, s.text) for s in split_sentences(source) if s.kind == "sentence"]


@pytest.mark.parametrize(
    "turn",
    [
        "{name}   0:{time:02}\n{words}\n\n",
        "{name}   0:{time:02} {words}\n",
        "0:0:{time}.0 --> 0:0:{time}.900\n{name}\n{words}\n",
        "[{name}] 00:00:{time:02}\n{words}\n\n",
        "00:00:{time:02} {name}\n{words}\n",
    ],
    ids=["teams", "teams inline", "classic teams", "zoom", "transcribe"],
)
def test_a_saved_transcript_has_speakers_and_times(turn):
    turns = "".join(turn.format(name=name, time=time, words=words) for name, time, words in SAID)
    assert spoken(f"Weekly meeting\n\n{turns}Ann Lee stopped transcription\n") == SAID


@pytest.mark.parametrize(
    "text",
    [
        "0:00\nToday we talk\n0:04\nabout bees.\n0:07\nThey dance.\n",
        "[00:00.000 --> 00:04.000]  Today we talk\n[00:04.000 --> 00:07.000]  about bees.\n"
        "[00:07.000 --> 00:09.000]  They dance.\n",
    ],
    ids=["youtube", "whisper"],
)
def test_captions_are_joined_into_sentences(text):
    assert spoken(text) == [(None, 0, "Today we talk about bees."), (None, 7, "They dance.")]


def test_google_meet_stamps_a_time_every_few_minutes():
    text = (
        "Attendees: Ann Lee, Bo Wu\n00:00:00\nAnn Lee: Let us start.\nBo Wu: It is late.\n"
        "00:05:00\nAnn Lee: We cut the budget.\nBo Wu: I agree.\n"
    )
    assert [(name, time) for name, time, _ in spoken(text)] == [
        *[("Ann Lee", 0), ("Bo Wu", 0)],
        *[("Ann Lee", 300), ("Bo Wu", 300)],
    ]


@pytest.mark.parametrize(
    "text",
    [
        "研修のご案内\n\n10:00\n開会\n10:15\n講演\n11:00\n質疑応答\n12:00\n閉会\n",
        "Talks  9:00\nThree are given.\nBreak  10:00\nCoffee is served.\n"
        "Talks  10:30\nTwo are given.\nBreak  12:00\nLunch is served.\n",
    ],
)
def test_a_timetable_stays_as_it_is(text):
    source = load_bytes(text.encode(), "a.txt")
    assert (source.form, source.text) == ("text", text)
