import csv
import io
import json
from copy import deepcopy
from pathlib import Path

import pytest

from summarizer import SummarizerError, rouge, summarize
from summarizer.evaluation.trial import evaluate

CORPUS = [
    {
        "id": "bees",
        "documents": "Cats sleep often. Bees make honey. Bees turn clover into honey.",
        "references": "Bees turn clover to honey.",
    },
    {
        "id": "川",
        "documents": ["猫が眠っている。大雨で川があふれた。川の近くの住民が避難した。"],
        "references": ["川の近くの住民が逃げた。", "大雨で川が氾濫した。"],
        "query": "住民",
    },
]
LAST = ["Bees turn clover into honey.", "川の近くの住民が避難した。"]


def late(sentences):
    return [1 + sentence.index for sentence in sentences]


def last(text):
    return summarize(text, weight=late, sentences=1)


def test_every_kind_of_method_is_scored_alike(tmp_path):
    (tmp_path / "a.txt").write_text("\r\n".join(LAST) + "\r\n", encoding="utf-8-sig")
    by_id = [{"id": item["id"], "summary": x} for item, x in zip(CORPUS, LAST, strict=True)][::-1]
    (tmp_path / "b.jsonl").write_text("\n".join(map(json.dumps, by_id)))
    corpus = [item | {"outputs": {"inside": x}} for item, x in zip(CORPUS, LAST, strict=True)]
    untouched = deepcopy(corpus)
    methods = {"options": {"weight": late}, "function": last, "texts": LAST, "ids": by_id}
    methods |= {"lines": tmp_path / "a.txt", "objects": tmp_path / "b.jsonl"}
    found = evaluate(corpus, methods, sentences=1)
    expected = [
        rouge(x, item["references"], pool=True)["rouge2"].recall
        for item, x in zip(CORPUS, LAST, strict=True)
    ]
    assert found.methods == ["random", "lead", *methods, "inside", "oracle"]
    for name in [*methods, "inside"]:
        assert (found.summaries(name), found.scores(name).tolist()) == (LAST, expected)
    assert corpus == untouched


def test_methods_in_a_list_name_themselves():
    methods = ["lead", "lsa", "lsa", {"method": "lexrank", "mmr_lambda": 0.3}, last, LAST]
    names = evaluate(CORPUS, methods).methods[1:-1]
    assert names == ["lead", "lsa", "lexrank mmr_lambda=0.3", "last", "given"]


def test_differences_are_paired_and_rank_the_items():
    found = evaluate(CORPUS, {"last": LAST, "auto": "auto"}, sentences=1)
    gaps = found.scores("last", "rouge1") - found.scores("lead", "rouge1")
    expected = (gaps.mean(), gaps.min(), gaps.max(), 0.5)
    assert found.difference("last", "lead", "rouge1") == pytest.approx(expected)
    assert found.differences["last", "lead", "rouge1"] == pytest.approx(expected)
    assert found.differ_most("lead", "last", "rouge1")[0] == gaps.argmax()
    assert found.pairs == [("last", "lead"), ("auto", "lead"), ("auto", "last")]
    rows = list(csv.DictReader(io.StringIO(found.to_csv())))
    assert len(rows) == 3 * (5 + 3)
    assert float(rows[15]["mean"]) == pytest.approx(gaps.mean(), abs=1e-6)
    assert f"{100 * gaps.mean():+.1f}" in found.to_latex()


def test_a_baseline_and_a_run_with_nothing_to_tell_apart():
    found = evaluate(CORPUS, ["lsa", "luhn"], baseline="lsa")
    assert found.pairs == [("lead", "lsa"), ("luhn", "lsa")]
    alone = evaluate(CORPUS, "lead", metrics="rouge1")
    assert (alone.differences, len(alone.tables("ja"))) == ({}, 1)


def test_a_function_is_told_the_query_if_it_asks():
    found = evaluate(CORPUS, {"echo": lambda text, query: query or ""})
    assert found.summaries("echo") == ["", "住民"]


def test_a_method_may_have_a_length_of_its_own():
    found = evaluate(CORPUS, {"all": {"ratio": 1}}, chars=20)
    assert found.length("all") > 40 > found.length("lead")
    assert [note.code for note in found.notes] == ["outputs_too_long"]


def test_every_caption_names_a_method_that_has_another_length():
    found = evaluate(CORPUS, {"long": {"sentences": 2}, "same": {"sentences": 1}}, sentences=1)
    for table in found.tables():
        assert table.caption.endswith("too narrow. The length of long is 2 sentences instead.")


def test_a_reference_in_the_other_language_is_noted():
    found = evaluate([CORPUS[0] | {"references": "ミツバチが蜜を作る。"}, CORPUS[1]], "lead")
    assert "In 1 of 2 items a reference is not in the language" in str(found)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"corpus": CORPUS[0]}, "list of dicts"),
        ({"corpus": ["text"]}, "Item 1: .*list of dicts"),
        ({"corpus": []}, "no items"),
        ({"corpus": [CORPUS[0], CORPUS[1] | {"outputs": {"x": ""}}]}, '"x" has no .*"bees"'),
        ({"methods": {"x": LAST[:1]}}, '"x" has 1 summary for 2 items'),
        ({"methods": {"x": LAST * 2}}, '"x" has 4 summaries'),
        ({"methods": {"x": [1, 2]}}, '"x" must be texts'),
        ({"methods": {"x": [{"id": "bees", "summary": ""}]}}, "川"),
        ({"methods": {"x": Path("absent.txt")}}, "not found"),
        ({"methods": {"x": 3}}, '"x" is not a method'),
        ({"methods": {"oracle": "auto"}}, "Two methods"),
        ({"methods": [LAST, LAST]}, "Two methods"),
        ({"methods": {"x": lambda text: 1 / 0}}, 'Item 1: .*"x" failed: ZeroDivisionError'),
        ({"methods": {"x": lambda text: [1]}}, '"x" returned list.*"weight"'),
        ({"methods": {"x": {"weight": lambda sentences: [1]}}}, "Item 1: .*lambda"),
        ({"methods": [{"query": "bees"}]}, "every method"),
        ({"methods": [{"colour": 1}]}, "colour"),
        ({"model": "vectors.bin"}, "model"),
        ({"methods": [{"model": "vectors.bin"}]}, "model"),
        ({"baseline": "magic"}, "lexrank"),
        ({"score": "f1"}, "recall"),
    ],
)
def test_a_mistake_is_named(arguments, cause):
    with pytest.raises(SummarizerError, match=cause):
        evaluate(**{"corpus": CORPUS} | arguments)
