"""The Compare page's results, to copy or download."""

from collections.abc import Mapping

from summarizer.evaluation.results import Evaluation, describe_budget
from summarizer.evaluation.rouge import Score, title
from summarizer.evaluation.tables import Cell, Table, as_csv
from summarizer.ui.blocks import blocks
from summarizer.ui.blocks.data import Block, OfferedFile
from summarizer.ui.compare.entries import describe
from summarizer.ui.compare.overview import Runs
from summarizer.ui.compare.reference import figure
from summarizer.ui.i18n import language, t

Scores = Mapping[str, Mapping[str, Score]]


def of_text(runs: Runs, scores: Scores) -> Block:
    """The measures, and ROUGE if there is a reference. CSV also has each summary."""
    budget = describe_budget(runs[0][0].settings.budget).text(language())
    head = [t("compare_method"), t("coverage"), t("redundancy")]
    measures = [[e.name, f"{run.coverage:.0%}", f"{run.redundancy:.2f}"] for e, run in runs]
    tables = [Table(t("export_measures", budget=budget), [head, *measures])]
    names = {entrant.title: entrant.name for entrant, _ in runs}
    metrics = next(iter(scores.values()), {})
    if scores:
        rows = [[names.get(name, name), *map(figure, row.values())] for name, row in scores.items()]
        head = [t("compare_method"), *map(title, metrics)]
        tables.append(Table(t("export_rouge", budget=budget), [head, *rows]))
    markdown, latex = ("\n".join(map(form, tables)) for form in (Table.markdown, Table.latex))
    return blocks.files(t("export_results"), _offer(_csv(runs, scores), markdown, latex))


def _csv(runs: Runs, scores: Scores) -> str:
    own: dict[str, list[Cell]] = {
        e.title: [e.name, describe(e.settings), run.summary.text, run.coverage, run.redundancy]
        for e, run in runs
    }
    metrics = next(iter(scores.values()), {})
    head = ["method", "settings", "summary", "coverage", "redundancy"]
    head += [f"{metric}_{field}" for metric in metrics for field in Score._fields]
    rows = [
        own.get(name, [name, None, None, None, None])
        + [value for score in scores.get(name, {}).values() for value in score]
        for name in scores or own
    ]
    return as_csv([head, *rows])


def of_corpus(found: Evaluation) -> Block:
    offered = _offer(found.to_csv(), found.to_markdown(language()), found.to_latex(language()))
    each = found.to_csv(per_item=True, summaries=False)
    offered.append(OfferedFile(label=t("export_per_item"), name="items.csv", text=each))
    return blocks.files(t("export_results"), offered)


def _offer(csv: str, markdown: str, latex: str) -> list[OfferedFile]:
    return [
        OfferedFile(label="CSV", name="comparison.csv", text=csv),
        OfferedFile(label="Markdown", name="comparison.md", text=markdown),
        OfferedFile(label="LaTeX", name="comparison.tex", text=latex),
    ]
