import json
from pathlib import Path

import pytest

from summarizer import SummarizerError
from summarizer.budget import Budget
from summarizer.ui.state.saved import reopen, save
from summarizer.ui.state.text import Text
from summarizer.ui.state.workspace import Workspace

# Never edit this file: every later release must open it.
VERSION_1 = (Path(__file__).parent / "work-v1.json").read_bytes()


def changed(**fields):
    return json.dumps(json.loads(VERSION_1) | fields).encode()


@pytest.fixture
def work():
    return Workspace.of_sample("news")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_opens_whole(work, encoding):
    reopen(VERSION_1.decode().encode(encoding), work)
    assert [source.name for source in work.text.document.sources] == ["a.txt", "b.txt"]
    assert work.text.document.sources[1].text == "川の橋が流された。町は橋を直す。"
    settings = work.settings
    assert (settings.pin, settings.exclude, settings.budget) == ((3,), (0,), Budget("chars", 30))
    assert (settings.method, settings.query, settings.mmr_lambda) == ("textrank", "橋", 0.4)
    assert settings.pos == ("noun", "verb")
    assert work.draft == "橋が流され、\n町が直す。"


def test_saving_and_reopening_changes_nothing(work):
    reopen(VERSION_1, work)
    other = Workspace.of_sample("essay")
    reopen(save(work), other)
    assert (other.text.id, other.settings) == (work.text.id, work.settings)
    assert other.draft == work.draft


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"[]",
        b"\x89PNG",
        VERSION_1[:200],
        changed(version=2),
        changed(documents=[]),
        changed(pin=[1]),
        changed(draft=3),
        changed(settings={"colour": 1}),
        changed(settings=[]),
    ],
    ids=range(10),
)
def test_a_bad_file_is_refused_and_the_work_kept(work, data):
    before = (work.text, work.settings)
    with pytest.raises(SummarizerError):
        reopen(data, work)
    assert (work.text, work.settings) == before


def test_a_file_cannot_name_a_model_that_is_not_offered(work, monkeypatch):
    monkeypatch.setenv("YOUYAKU_MODELS", '{"word-vectors": ["offered.vec"]}')
    for model, expected in (("offered.vec", "offered.vec"), ("other.vec", None)):
        reopen(changed(settings={"similarity": "word-vectors", "model": model}), work)
        assert work.settings.model == expected


def test_marks_come_back_with_their_text(work):
    work.change(pin=(2,))
    work.open(Text.of_sample("essay"))
    assert work.settings.pin == ()
    work.open(Text.of_sample("news"))
    assert work.settings.pin == (2,)
