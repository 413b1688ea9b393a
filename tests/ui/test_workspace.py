import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from summarizer import SummarizerError, extras
from summarizer.budget import Budget
from summarizer.methods import METHODS, SETTINGS
from summarizer.ui.bridge import inbox
from summarizer.ui.compare import topics  # noqa: F401
from summarizer.ui.state import kept
from summarizer.ui.state.link import follow, link_of
from summarizer.ui.state.packs import Packs
from summarizer.ui.state.text import Text
from summarizer.ui.state.workspace import Workspace
from summarizer.work import Work

RAIN = "雨が降った。川の水が増えた。川の橋が流された。町は橋を直す。"
BEES = "Bees make honey. Cows make milk. Honey is sweet."
VERSION_1 = (Path(__file__).parent / "work-v1.json").read_bytes()


@pytest.fixture
def work():
    work = Workspace.of_sample("news")
    work.open(Text([RAIN]))
    work.change(pin=(2,), exclude=(0,), query="橋", budget=Budget("chars", 40))
    work.entry.draft.write("橋が流されたので、町が直すことになった。")
    work.refer("町は橋を直す。")
    return work


def all_of(work):
    return work.text.id, work.settings, work.draft, work.reference, work.compared


def test_another_text_starts_clean_and_the_old_one_waits(work):
    before, entry = all_of(work), work.entry
    work.open(Text([BEES]))
    assert (work.settings.pin, work.settings.query, work.draft) == ((), None, None)
    work.choose_method("lead")
    work.open(Text.of_sample("essay"))
    assert work.settings.method == "lead"
    work.choose(entry)
    assert all_of(work) == before


@pytest.mark.parametrize("text", [lambda: Text([BEES]), lambda: Text.of_sample("essay")])
def test_what_is_typed_while_another_text_opens_goes_to_the_text_that_was_shown(work, text):
    opening = work.entry
    work.open(text())
    shown, entry = work.text.id, work.entry
    work.choose(opening)
    before = all_of(work)
    inbox.act_on(work, {"topic": f"draft-{shown}", "value": "late"})
    inbox.act_on(work, {"topic": f"refer-{shown}", "value": {"text": "later"}})
    assert all_of(work) == before
    assert (entry.draft.now, entry.reference.now) == ("late", "later") and entry in work.recent


def test_a_corrected_text_keeps_the_work_on_it(work):
    _, _, draft, reference, _ = all_of(work)
    work.open(Text([RAIN.replace("雨が", "大雨が")]))
    assert (work.settings.pin, work.draft, work.reference) == ((2,), draft, reference)


def test_added_files_keep_the_work_and_the_text_without_them(work):
    before, entry = all_of(work), work.entry
    work.add(["橋は来年できる。"])
    assert (len(work.text.document), all_of(work)[1:]) == (5, before[1:])
    assert entry in work.entries


def test_a_text_that_is_refused_changes_nothing(work):
    before = all_of(work)
    with pytest.raises(SummarizerError):
        work.add(["あ。" * 1_000_001])
    assert all_of(work) == before


def test_saved_work_opens_beside_the_work_on_the_same_text(work):
    saved, entry = work.saved().to_bytes(), work.entry
    before = all_of(work)
    work.entry.draft.write("あとで書いた下書き")
    work.reopen(Work.from_bytes(saved))
    assert all_of(work) == before
    work.choose(entry)
    assert work.draft == "あとで書いた下書き"


def test_a_file_cannot_name_a_model_that_is_not_offered(work, monkeypatch):
    monkeypatch.setenv("YOUYAKU_MODELS", '{"word-vectors": ["offered.vec"]}')
    saved = Work.from_bytes(VERSION_1)
    for model, expected in (("offered.vec", "offered.vec"), ("other.vec", None)):
        settings = replace(saved.settings, similarity="word-vectors", model=model)
        work.reopen(replace(saved, settings=settings))
        assert work.settings.model == expected


def test_drafts_are_kept_when_replaced_but_not_at_every_key(work):
    first = work.draft
    for typed in (first + "あ", first):
        work.entry.draft.write(typed)
    assert work.earlier_drafts == []
    work.entry.draft.write("x")
    work.entry.draft.write(None)
    assert work.earlier_drafts == ["x", first]
    work.entry.draft.write(first, keep=True)
    assert work.earlier_drafts == ["x"]


def test_deleting_the_open_text_can_be_undone(work):
    before, entry = all_of(work), work.entry
    work.delete({entry.key})
    assert work.text.sample and entry not in work.entries
    work.delete(set())
    work.choose(entry)
    assert all_of(work) == before


def test_a_new_session_is_the_old_one_and_passes_over_what_is_damaged(work):
    work.choose_method("textrank")
    work.note()
    entries = [work.entry.head() | work.entry.words(), {"key": 1}, None]
    again = Workspace.of_sample("report")
    again.packs.take_back(work.text.digest, work.packs.hand_over(work.text.digest, None), None)
    kept.restore(again, *json.loads(json.dumps([entries, kept.tab_of(work)])))
    assert all_of(again) == all_of(work)


def test_work_whose_text_the_browser_lost_returns_with_the_text(work):
    work.note()
    again = Workspace.of_sample("report")
    kept.restore(again, [work.entry.head() | work.entry.words()], kept.tab_of(work))
    assert "雨が降った" in again.said[0].text("ja")
    again.open(Text([RAIN]))
    assert all_of(again) == all_of(work)


def test_a_sealed_pack_opens_only_with_its_key(work):
    sealed = work.packs.hand_over(work.text.digest, "ab" * 32)
    assert "雨が".encode() not in sealed
    for key in (None, "cd" * 32, "nonsense"):
        with pytest.raises(SummarizerError):
            Packs().take_back("digest", sealed, key)


def any_value(name, option, chance):
    if name == "pos":
        chosen = chance.sample(list(option.choices), 2)
        return tuple(each for each in option.choices if each in chosen)
    if option.choices:
        return chance.choice(list(option.choices))
    if option.bounds:
        return round(chance.uniform(0, min(option.bounds[1], 30)), 3)
    fixed = {"pin": (1, 4), "exclude": (2,), "pages": "3", "skip_sections": ("3", "a, b", 7)}
    return fixed[name]


def test_a_link_gives_back_every_setting():
    chance = random.Random(0)
    names = [name for name in SETTINGS if name not in ("method", "query", "model")]
    budgets = [Budget(), Budget("chars", 200), Budget("words", 50), Budget("ratio", 0.25)]
    for _ in range(300):
        work, again = Workspace.of_sample("news"), Workspace.of_sample("essay")
        work.choose_method(chance.choice(list(METHODS)))
        for name in chance.sample(names, chance.randrange(6)):
            work.change(**{name: any_value(name, SETTINGS[name], chance)})
        work.change(budget=chance.choice(budgets))
        work.compared = chance.choice([[], ["lead", "lexrank~mmr_lambda:0.3"], work.compared])
        follow(again, link_of(work))
        assert all_of(again) == all_of(work)


def test_a_link_names_an_offered_model_without_its_folder(monkeypatch):
    monkeypatch.setenv("YOUYAKU_MODELS", '{"word-vectors": ["/home/me/cc.vec"]}')
    work, again = Workspace.of_sample("news"), Workspace.of_sample("news")
    work.change(similarity="word-vectors", model="/home/me/cc.vec")
    assert link_of(work)["model"] == "cc.vec"
    follow(again, link_of(work))
    assert again.settings == work.settings


def test_a_link_holds_no_words_of_the_visitor_and_says_so(work):
    assert link_of(work) == {"lang": "ja", "chars": "40", "omits": "text-query"}
    other = Workspace.of_sample("news")
    follow(other, link_of(work))
    assert "question" in other.said[0].text()


def test_a_link_does_not_cost_the_visitor_their_own_marks():
    work = Workspace.of_sample("news")
    work.change(pin=(2,))
    mine = work.entry
    follow(work, {"sample": "news", "pin": "3"})
    assert work.settings.pin == (3,)
    work.choose(mine)
    assert work.settings.pin == (2,)


def test_marks_on_bunsetsu_are_not_put_on_sentences(monkeypatch):
    monkeypatch.setattr(extras, "installed", lambda _: False)
    work = Workspace.of_sample("news")
    follow(work, {"sample": "news", "unit": "bunsetsu", "pin": "3", "method": "lead"})
    assert (work.settings.pin, work.settings.method) == ((), "lead")
    assert "semantic" in work.said[0].message()
