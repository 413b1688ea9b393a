import json
from dataclasses import replace
from pathlib import Path

import pytest

import summarizer
from summarizer import SummarizerError
from summarizer.budget import Budget
from summarizer.messages import Message
from summarizer.work import Work, is_saved_work, marked

TESTS = Path(__file__).parent
# Never edit these files: every later release must open them.
VERSION_1 = (TESTS / "ui" / "work-v1.json").read_bytes()
VERSION_2 = (TESTS / "ui" / "work-v2.json").read_bytes()
FILES = [TESTS / "reading" / "files" / name for name in ("ja-writer.pdf", "ja-writer.docx")]


def changed(data=VERSION_1, **fields):
    return json.dumps(json.loads(data) | fields).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_opens_whole(encoding):
    data = VERSION_1.decode().encode(encoding)
    assert is_saved_work(data)
    work = Work.from_bytes(data)
    assert [source.name for source in work.document.sources] == ["a.txt", "b.txt"]
    assert work.document.sources[1].text == "川の橋が流された。町は橋を直す。"
    settings = work.settings
    assert (settings.pin, settings.exclude, settings.budget) == ((3,), (0,), Budget("chars", 30))
    assert (settings.method, settings.query, settings.mmr_lambda) == ("textrank", "橋", 0.4)
    assert settings.pos == ("noun", "verb")
    assert work.draft == "橋が流され、\n町が直す。"


def test_version_2_opens_whole():
    work = Work.from_bytes(VERSION_2)
    pdf, talk = work.document.sources
    assert pdf.data == (TESTS / "cases" / "pdf" / "pdf-tex-accents.pdf").read_bytes()
    assert pdf.boxes(0, 10) == [pytest.approx((1, 0.151, 0.110, 0.227, 0.124), abs=0.001)]
    last = work.document.sentences[-1]
    assert (last.text, last.speaker, last.time) == ("I will call the builders.", "Bob", 60)
    assert (talk.name, talk.form) == ("talk.vtt", "transcript")
    settings = work.settings
    assert (settings.pin, settings.exclude, settings.budget) == ((0,), (1,), Budget("words", 40))
    assert (settings.method, work.compared) == ("lexrank", ("lead", "lsa"))
    assert (work.draft, work.reference) == ("My draft.", "A reference.")


def test_the_files_and_their_structure_come_back(tmp_path):
    heading = summarizer.summarize(FILES).document.outline[-1].start
    summary = summarizer.summarize(FILES, pin=[3], exclude=[4], skip_sections=[heading], pages="1")
    Work.of(summary, "下書き\ud800").save(tmp_path / "work.json")
    again = Work.open(tmp_path / "work.json")
    assert (again.settings, again.draft) == (summary.settings, "下書き\ud800")
    assert again.document.sentences == summary.document.sentences
    assert again.summary().text == summary.text
    for old, new, file in zip(summary.document.sources, again.document.sources, FILES, strict=True):
        assert (new.name, new.format, new.data) == (file.name, old.format, file.read_bytes())
        whole = 0, len(old.text)
        assert (new.boxes(*whole), new.runs(*whole)) == (old.boxes(*whole), old.runs(*whole))


def test_notices_come_back_even_when_their_wording_has_gone():
    notices = Message("too_long", chars=5, limit=4), Message("no-such-notice")
    source = replace(summarizer.load(FILES[1]), notices=notices)
    again = Work.from_bytes(Work.of(summarizer.summarize(source)).to_bytes())
    assert again.document.sources[0].notices == (notices[0], Message("notice_of_other_release"))


def test_a_mark_goes_to_every_sentence_that_it_overlaps():
    work = Work.from_bytes(VERSION_1)
    for span in [(d, a, b) for d in (0, 1, 2) for a in range(17) for b in range(a + 1, 18)]:
        number, start, end = span
        sentences = [s for s in work.document.sentences if s.document == number]
        expected = tuple(s.index for s in sentences if s.start < end and start < s.end)
        assert marked(work.settings, {"pin": [span]}, work.document).pin == expected


def with_document(**fields):
    saved = Work.from_bytes(VERSION_1).to_bytes()
    return changed(saved, documents=[json.loads(saved)["documents"][0] | fields])


BAD = {
    "empty": b"",
    "a list": b"[]",
    "a picture": b"\x89PNG",
    "cut short": VERSION_1[:200],
    "newer": changed(version=3),
    "no documents": changed(documents=[]),
    "mark": changed(pin=[1]),
    "draft": changed(draft=3),
    "setting": changed(settings={"colour": 1}),
    "settings": changed(settings=[]),
    "block outside": with_document(blocks=[[0, 999]]),
    "blocks overlap": with_document(blocks=[[0, 6], [3, 9]]),
    "role": with_document(blocks=[[0, 6, "poem"]]),
    "boxes": with_document(anchors=[[0, 6, "AAAA", 1, None]]),
    "file": with_document(file="not Base64"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_refused(name):
    with pytest.raises(SummarizerError):
        Work.from_bytes(BAD[name])


def test_a_text_about_saved_work_is_not_saved_work():
    assert not is_saved_work(b"The file begins with " + VERSION_1)
    assert not is_saved_work(b'{"format": "other"}')
    assert is_saved_work(VERSION_1[:200])


def test_a_model_that_a_file_names_is_not_loaded_unasked():
    work = Work.from_bytes(changed(settings={"similarity": "doc2vec", "model": "theirs.model"}))
    with pytest.raises(SummarizerError, match=r"theirs\.model"):
        work.summary()
