"""What the lessons print is true, and a student's calculator agrees with it."""

import math
import re
from itertools import combinations

import numpy as np
import pytest
import streamlit as st

from summarizer import rouge
from summarizer.samples import ESSAYS, SAMPLES, reference_for
from summarizer.source import Block, Source
from summarizer.ui.learn import essay, greedy, mmr, pagerank, similarity
from summarizer.ui.learn import rouge as judging
from summarizer.ui.learn.material import lexrank, opening_of
from summarizer.ui.state.text import Text
from summarizer.ui.state.workspace import Workspace

REPEATED = (
    "Bees make honey. Bees make honey. Bees make wax. Cows make milk. Honey is sweet. Oh, so."
)
SUMS = re.compile(r"= ([\d\s.+−×/()√²ln]+) = (−?[\d.]+)(%?)$")


@pytest.fixture(autouse=True)
def work():
    st.session_state.workspace = Workspace.of_sample("news")
    st.session_state.workspace.language = "en"
    yield st.session_state.workspace
    st.session_state.clear()


@pytest.fixture(params=["lesson-ja", "lesson-en", "report", "article", "repeated"])
def text(request):
    if request.param == "repeated":
        return Text([REPEATED])
    return opening_of(Text.of_sample(request.param))


def lines_of(frames):
    return [line for frame in frames for block in frame for line in block.get("lines", ())]


def column(table, number):
    cells = (row["cells"][number] for row in table["rows"])
    return [cell if isinstance(cell, str) else cell["text"] for cell in cells]


def number(shown):
    return float(shown.replace("−", "-").rstrip("%"))


def test_every_line_multiplies_out(text, work):
    work.views["picks"] = {"of": text.id, "rows": [1, 3]}
    frames = [similarity.pair(text, *pair) for pair in combinations(range(len(text.document)), 2)]
    frames += pagerank.iteration_frames(text) + greedy.gain_frames(text)
    frames += [frame for value in mmr.LAMBDAS for frame in mmr.pick_frames(text, float(value))]
    frames += judging.count_frames(text, text.document.sentences[0].text)
    sums = list(filter(None, map(SUMS.search, lines_of(frames))))
    assert len(sums) > 80
    for found in sums:
        python = found[1].translate(str.maketrans({"−": "-", "×": "*", "√": "sqrt", "²": "**2"}))
        exact = eval(python, {"sqrt": math.sqrt, "ln": math.log}) * (100 if found[3] else 1)
        half = 0.5 * 10 ** -len(found[2].partition(".")[2])
        assert abs(exact - number(found[2])) <= half + 1e-9, found.string


def test_the_lines_end_in_the_librarys_own_figures(text):
    matrix = similarity.threshold_frames(text)[0][0]
    for x, y in combinations(range(len(text.document)), 2):
        shown = lines_of([similarity.pair(text, x, y)])[-1].rpartition("= ")[2]
        assert number(shown) == number(column(matrix, x + 1)[y])
    for formula, table, _ in pagerank.iteration_frames(text):
        (winner,) = (row for row in table["rows"] if row["picked"])
        assert formula["lines"][0].endswith(winner["cells"][1]["text"])


def test_a_first_gain_is_the_sum_of_a_row_of_lesson_2(text):
    matrix = similarity.threshold_frames(text)[0][0]
    sums = [sum(map(number, column(matrix, i + 1))) for i in range(len(text.document))]
    gains = list(map(number, column(greedy.gain_frames(text)[0][1], 1)))
    assert gains == pytest.approx(sums, abs=0.04)


def test_the_optimum_is_the_best_of_every_set(text):
    matrix = text.pipeline.similarity(lexrank(text)).dense()
    for k, frame in enumerate(greedy.gain_frames(text), 1):
        best = max(matrix[list(s)].max(axis=0).sum() for s in combinations(range(len(matrix)), k))
        assert f"= {best:.2f} ≤" in frame[0]["lines"][2]


@pytest.mark.parametrize("value", mmr.LAMBDAS)
def test_no_candidate_is_shown_above_the_pick(text, value):
    for _, table, _ in mmr.pick_frames(text, float(value)):
        last = [(row["cells"][3], row["picked"]) for row in table["rows"]]
        scores = [(number(cell["text"]), picked) for cell, picked in last if isinstance(cell, dict)]
        assert max(scores)[1]


def test_a_copy_is_said_to_sit_out():
    frame = mmr.pick_frames(Text([REPEATED]), 0.7)[1]
    assert column(frame[1], 3)[:2] == ["Pick 1", "copy of 1"]
    assert "no candidate while" in frame[0]["lines"][-1]


@pytest.mark.parametrize("name", ["lesson-ja", "lesson-en"])
def test_lesson_6_counts_as_the_library_does(name, work):
    text, reference = Text.of_sample(name), reference_for(name)
    work.views["picks"] = {"of": text.id, "rows": [0, 1, 6]}
    scores = rouge(text.document.join([text.document.sentences[i] for i in (0, 1, 6)]), reference)
    for n, (theirs, _, table, ours, _) in enumerate(judging.count_frames(text, reference), 1):
        shares = [np.mean([chip[2] for chip in b["sentences"][0]]) for b in (ours, theirs)]
        assert shares == pytest.approx(scores[f"rouge{n}"][:2])
        recalls = list(map(number, column(table, 1)))
        assert recalls[-1] == max(recalls)
    shuffled, _, false, true = map(number, column(judging.fooled(text)[0], 1))
    assert shuffled == 100 and false > 90
    assert true < 35


@pytest.mark.parametrize("language", ESSAYS)
def test_the_essays_point_has_no_links_and_is_not_picked(language):
    name, point = ESSAYS[language]
    question, answer = essay.essay_frames(Text.of_sample(name), point)
    assert re.search(r"“(愛|Love).* 0 links.*“(傘|bicycle)”", answer[0]["lines"][0])
    rows = zip(question[1]["rows"], answer[1]["rows"], strict=True)
    assert not any(picked["picked"] and meant["picked"] for picked, meant in rows)


def test_the_start_of_a_text_is_the_start_of_its_body():
    parts = [("On bees", "title"), ("A. Author.", "author"), ("4 May 2020", "body")]
    parts += [("Bees fly. Bees hum.", "body"), ("Fig. 1: A bee.", "caption"), ("Wax", "item")]
    whole = "\n".join(words for words, _ in parts)
    blocks = [Block(at := whole.index(words), at + len(words), role) for words, role in parts]
    opening = opening_of(Text([Source("a", whole, blocks)])).document
    assert [s.text for s in opening.sentences] == ["Bees fly.", "Bees hum.", "Wax"]
    assert opening.pickable.all()


def test_each_kind_of_sample_is_in_both_languages():
    def kinds(language):
        names = (name for name, about in SAMPLES.items() if about.language == language)
        return {name.removesuffix(f"-{language}") for name in names}

    assert kinds("ja") == kinds("en")
    assert all(Text.of_sample(n).document.language == s.language for n, s in SAMPLES.items())
