import gc
import time

import pytest

from summarizer import collector, isolation, split_sentences
from summarizer.samples import sample
from summarizer.text import halves
from summarizer.text.halves import in_halves
from summarizer.text.ja.words import words

TEXTS = [sentence.text for sentence in split_sentences(sample("report"))]


@pytest.mark.parametrize("cores", [1, 2])
@pytest.mark.parametrize("texts", [TEXTS, TEXTS[:1], ["", *TEXTS[:3], ""]])
def test_halves_give_the_words_of_the_whole(monkeypatch, texts, cores):
    monkeypatch.setattr(isolation, "CORES", cores)
    found, expected = in_halves(words, texts), words(texts)
    assert len(found.offsets) == len(texts) + 1
    assert [found.of(i) for i in range(len(texts))] == [expected.of(i) for i in range(len(texts))]
    assert found.lemmas.tolist() == expected.lemmas.tolist()


def test_without_a_worker_the_caller_does_it_all(monkeypatch):
    isolation.close_all()
    monkeypatch.setattr("sys.executable", "no-such-python")
    assert in_halves(words, TEXTS).lemmas.tolist() == words(TEXTS).lemmas.tolist()


def interrupted_here_and_endless_elsewhere(texts):
    if texts[0] == "first":
        raise KeyboardInterrupt
    time.sleep(1000)


def test_ctrl_c_in_the_callers_half_does_not_wait_for_the_worker(monkeypatch):
    monkeypatch.setattr(isolation, "CORES", 2)
    with pytest.raises(KeyboardInterrupt):
        in_halves(interrupted_here_and_endless_elsewhere, ["first", "second"])
    assert not halves._WORKER.busy


@pytest.mark.parametrize("running", [True, False])
def test_the_collector_is_left_as_it_was_found(running):
    (gc.enable if running else gc.disable)()
    try:
        with pytest.raises(ZeroDivisionError), collector.paused():
            assert not gc.isenabled()
            raise ZeroDivisionError
        assert gc.isenabled() == running
    finally:
        gc.enable()
