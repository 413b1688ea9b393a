import pickle

from summarizer.errors import FileError
from summarizer.messages import Message, fill


def test_plurals_follow_the_number():
    template = "{n:,} {n:sentence|sentences}"
    said = [fill(template, "en", {"n": n}) for n in (0, 1, 1001)]
    assert said == ["0 sentences", "1 sentence", "1,001 sentences"]


def test_a_message_inside_another_is_said_in_the_same_language():
    assert fill("[{what}]", "ja", {"what": Message("export_summary")}) == "[要約]"


def test_an_error_survives_the_way_back_from_another_process():
    error = pickle.loads(pickle.dumps(FileError("file_too_large", file="a.pdf", megabytes=5)))
    assert str(error).startswith("a.pdf: ")
    assert "5 MB" in str(error)
