import codecs
import gzip
import json

import pytest

from summarizer import SummarizerError
from summarizer.evaluation.corpus import read_corpus

ITEM = {
    "id": 7,
    "lang": "ja",
    "documents": ["雨だ。\u2028傘だ。"],
    "references": ["雨。"],
    "query": " ",
}
LINE = json.dumps(ITEM, ensure_ascii=False).encode() + b"\n"


@pytest.fixture
def read(tmp_path):
    def read(content, limit=None):
        (tmp_path / "corpus").write_bytes(content)
        return read_corpus(tmp_path / "corpus", limit)

    return read


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_bom_crlf_and_blank_lines(read, pack):
    content = codecs.BOM_UTF8 + (LINE + b" \n" + LINE).replace(b"\n", b"\r\n").rstrip()
    first, second = read(pack(content))
    assert (first.line, second.line) == (1, 3)
    assert (first.id, first.documents, first.query) == ("7", ITEM["documents"], None)


def test_only_the_texts_are_required(read):
    (item,) = read(b'{"documents": "Bees fly.", "references": ["Bees.", " "]}')
    assert (item.lang, item.documents, item.references) == (None, ["Bees fly."], ["Bees."])


def test_reading_stops_at_the_limit(read):
    assert len(read(LINE * 2 + b"bad", limit=2)) == 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (LINE[:9], "JSON"),
        (b"[1]", "JSON object"),
        pytest.param(b"[" * 100_000, "JSON", id="deep"),
        ('{"documents": ["雨"]}'.encode("cp932"), "UTF-8"),
        ({"documents": None}, "documents"),
        ({"documents": [["a"]]}, "documents"),
        ({"references": []}, "references"),
        ({"references": [" "]}, "references"),
        ({"query": ["a"]}, "query"),
        ({"lang": "fr"}, "ja, en"),
    ],
)
def test_a_bad_line_is_reported_by_its_number(read, line, cause):
    line = json.dumps(ITEM | line).encode() if isinstance(line, dict) else line
    with pytest.raises(SummarizerError, match=f"line 3: .*{cause}") as raised:
        read(LINE + b"\n" + line + b"\n" + LINE)
    assert "3 行目" in raised.value.message("ja")


@pytest.mark.parametrize(
    "damage", [lambda b: b[:-20], lambda b: b[:4], lambda b: b[:-8] + bytes(8), lambda b: b + b"??"]
)
def test_a_damaged_gzip(read, damage):
    with pytest.raises(SummarizerError, match=r"line \d+: .*damaged"):
        read(damage(gzip.compress(LINE * 50)))


def test_no_corpus(read, tmp_path):
    with pytest.raises(SummarizerError, match="no items"):
        read(b"\n")
    with pytest.raises(SummarizerError, match="not found"):
        read_corpus(tmp_path / "absent")
    with pytest.raises(SummarizerError, match="cannot be read"):
        read_corpus(tmp_path)
