"""The Compare page on a corpus: opening one, running the line-up on it, and the means."""

import json
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial

import streamlit as st

from summarizer import samples
from summarizer.errors import SummarizerError
from summarizer.evaluation import contenders
from summarizer.evaluation.contenders import Contender
from summarizer.evaluation.corpus import Item, LineError, parse_corpus
from summarizer.evaluation.results import Evaluation, percent, signed
from summarizer.evaluation.rouge import title
from summarizer.evaluation.trial import carried
from summarizer.limits import MAX_APP_CHARS, check_length
from summarizer.messages import Message
from summarizer.methods import TASK, Settings
from summarizer.ui.blocks import blocks
from summarizer.ui.blocks.data import Block
from summarizer.ui.blocks.remembered import remembered_choice
from summarizer.ui.compare import exports
from summarizer.ui.compare.bench import Bench, Field
from summarizer.ui.compare.lineup import Entrant
from summarizer.ui.compare.widest import show_widest
from summarizer.ui.i18n import language, t
from summarizer.ui.state.workspace import MOST_COMPARED, workspace
from summarizer.ui.widgets.notices import notice, show_error

MOST_ITEMS = 2000
MOST_MB = 50
_EXAMPLE = '{"id": "a1", "documents": ["..."], "references": ["..."]}'


def show_corpus(entrants: Sequence[Entrant]) -> None:
    bench = _bench()
    _chooser(bench)
    if bench is None:
        return
    budget = workspace().settings.budget
    entered = _field(entrants, bench.items, Settings(budget=budget))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        names = {s: Message(f"table_{s}").text(language()) for s in ("recall", "precision", "f")}
        score = remembered_choice(st.segmented_control, "score", names, required=True)
        status = st.empty()
    total = len(bench.items)
    if bench.done(entered) < total:
        with status.container(horizontal=True, vertical_alignment="center", key="corpus-status"):
            _run(bench, entered)
    if bench.done(entered) == total:
        status.text(t("corpus_items", name=bench.name, n=total))
    if not bench.done(entered):
        return
    found = bench.evaluation(entered, score, budget)
    with st.container(key="messages-corpus"):
        for note in found.notes:
            notice(note.text(language()))
    blocks.show("means", bench.memo.get("means", (found, language()), lambda: _means(found), 3))
    show_widest(bench, found)


def _bench() -> Bench | None:
    """A new session makes it again from the file that the browser kept."""
    corpus = workspace().corpus
    if corpus and not st.session_state.get("bench"):
        _open(corpus.source.name, corpus.source.data or b"")
    return st.session_state.get("bench")


def _open(name: str, data: bytes) -> None:
    """A file that cannot be used leaves the open corpus as it is."""
    try:
        bench = Bench(name, _items(name, data))
    except SummarizerError as error:
        st.session_state.corpus_refused = error
    else:
        workspace().keep_corpus(name, data)
        st.session_state.bench = bench


def _close() -> None:
    workspace().corpus = st.session_state.bench = None


def _run(bench: Bench, entered: Field) -> None:
    label = t("corpus_go_on" if bench.paused else "corpus_stop")
    st.button(label, on_click=setattr, args=(bench, "paused", not bench.paused))
    bar, total = st.empty(), len(bench.items)

    def report(done: int) -> None:
        bar.progress(done / total, t("corpus_progress", done=done, total=total))

    if bench.paused:
        report(bench.done(entered))
    else:
        bench.advance(entered, report)


def _chooser(bench: Bench | None) -> None:
    uploads = st.session_state.setdefault("corpus_uploads", 0)

    def uploaded() -> None:
        if (file := st.session_state.get(f"corpus-{uploads}")) is None:
            return
        st.session_state.corpus_uploads += 1  # a new, empty uploader
        _open(file.name, file.getvalue())

    def open_samples() -> None:
        lines = map(json.dumps, samples.corpus(language()))
        _open(t("corpus_samples_name"), "\n".join(lines).encode())

    with st.container(horizontal=True, vertical_alignment="bottom", key="corpus-chooser"):
        label = t("corpus_upload", items=MOST_ITEMS, size=MOST_MB)
        st.file_uploader(label, key=f"corpus-{uploads}", on_change=uploaded)
        if bench is None:
            st.button(t("corpus_samples"), on_click=open_samples)
        else:
            st.button(t("corpus_close"), on_click=_close)
    with st.container(key="messages-upload"):
        if refused := st.session_state.pop("corpus_refused", None):
            show_error(refused)
    if bench is None:
        st.markdown(t("corpus_help"))
        st.code(_EXAMPLE, language=None, wrap_lines=True)


def _items(name: str, data: bytes) -> list[Item]:
    items = parse_corpus(name, data, MOST_MB * 10**6, MOST_ITEMS)
    if len(carried(items)) > MOST_COMPARED:
        raise SummarizerError("corpus_too_many_outputs", limit=MOST_COMPARED)
    for item in items:
        try:
            check_length(sum(map(len, item.documents)), MAX_APP_CHARS)
        except SummarizerError as error:
            raise LineError.of(name, item.line, error) from None
    return items


def _field(entrants: Sequence[Entrant], items: list[Item], task: Settings) -> Field:
    """The open text's question, marks and sections do not apply to a corpus."""
    terms = {name: getattr(task, name) for name in TASK if name != "pos"}
    ours: dict[str, tuple[Hashable, Contender]] = {}
    for entrant in entrants:
        if entrant.key != "lead":
            settings = replace(entrant.settings, **terms)
            ours[entrant.name] = settings, partial(contenders.method, settings)
    for name, contender in carried(items).items():
        ours[t("corpus_given", name=name)] = name, contender
    random, lead, oracle = (
        ((name, task.budget), contender)
        for name, contender in contenders.with_yardsticks({}, task).items()
    )
    return {t("corpus_random"): random, t("method_lead"): lead, **ours, t("corpus_oracle"): oracle}


def _means(found: Evaluation) -> list[Block]:
    """The library's own tables, with each interval drawn under its figure."""
    means, *differences = found.tables(language())
    columns = []
    for metric in found.metrics:
        estimates = [found.mean(name, metric) for name in found.methods]
        columns.append(blocks.interval_cells(estimates, list(map(percent, estimates))))
    rows = [
        [blocks.name_cell(row[0], ""), *cells, row[-1]]
        for row, *cells in zip(means.rows[1:], *columns, strict=True)
    ]
    head = [t("compare_method"), *means.rows[0][1:]]
    shown: list[Block] = [blocks.table(t("corpus_means"), head, rows, (), means.caption, True)]
    for table in differences:
        columns = []
        for metric in found.metrics:
            gaps = [found.differences[*pair, metric] for pair in found.pairs]
            columns.append(blocks.interval_cells(gaps, list(map(signed, gaps)), from_zero=True))
        rows = [
            [blocks.name_cell(row[0], ""), *cells]
            for row, *cells in zip(table.rows[1:], *columns, strict=True)
        ]
        head, note = ["", *map(title, found.metrics)], f"{table.caption} {t('corpus_zero')}"
        shown.append(blocks.table(t("corpus_differences"), head, rows, (), note, True))
    return [*shown, exports.of_corpus(found)]
