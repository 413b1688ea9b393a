"""Score methods against a corpus's reference summaries, beside random, lead and the oracle.

It gives each method's mean, and a paired test of each difference.
Each line of the corpus is a JSON object; only documents and references are required:
  {"id": "a1", "lang": "ja", "documents": ["..."], "references": ["..."], "query": null}

examples:
  youyaku evaluate news.jsonl.gz --chars 100
  youyaku evaluate papers.jsonl --method auto,textrank --words 100 --jobs 4 -o scores.json
  youyaku evaluate papers.jsonl --plugin mine.py --method mine --outputs bart.txt -o table.tex
"""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from summarizer.cli.options import add_jobs, add_options, given_options
from summarizer.cli.pool import results
from summarizer.cli.streams import add_output, check_output, output, report
from summarizer.errors import SummarizerError
from summarizer.evaluation.results import Evaluation
from summarizer.evaluation.rouge import VARIANTS, Score
from summarizer.evaluation.runner import NOTES
from summarizer.evaluation.trial import DEFAULT_METHODS, DEFAULT_METRICS, prepare
from summarizer.export.data import dumps
from summarizer.export.markdown import escape
from summarizer.export.passages import encode
from summarizer.methods import METHODS
from summarizer.option import split_names

_EXTENSIONS = {".json": "json", ".csv": "csv", ".tex": "latex", ".md": "table", ".txt": "table"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("corpus", metavar="CORPUS", help="JSON Lines in UTF-8, perhaps gzipped")
    add_output(parser)
    for flag, dest, known, default in (
        ("--method", "methods", METHODS, DEFAULT_METHODS),
        ("--metric", "metrics", VARIANTS, DEFAULT_METRICS),
    ):
        described = f"any of {', '.join(known)} (default: {','.join(default)})"
        parser.add_argument(
            flag, dest=dest, action="extend", type=split_names, metavar="A,B", help=described
        )
    parser.add_argument(
        "--outputs",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help='another system\'s summaries: one a line, or .jsonl with "id" and "summary"',
    )
    parser.add_argument(
        "--baseline", metavar="NAME", help="test each method against this one (default: all pairs)"
    )
    parser.add_argument("--score", choices=Score._fields, default="recall", help="default: recall")
    parser.add_argument(
        "--format", choices=_FORMATS, help="default: by OUT's extension, else table (Markdown)"
    )
    parser.add_argument(
        "--per-item", action="store_true", help="CSV of each item's scores and summaries"
    )
    parser.add_argument("--limit", type=int, metavar="N", help="only the first N items")
    parser.add_argument("--no-query", action="store_true", help="ignore the items' queries")
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="for random, the intervals and the tests"
    )
    add_jobs(parser, "items")
    add_options(parser, without=["method"])


def run(args: argparse.Namespace) -> int:
    if not 1 <= args.jobs <= sys.maxsize:
        raise SummarizerError("bad_count", setting="jobs", value=args.jobs)
    check_output(args.output, [args.corpus, *map(str, args.outputs)])
    render = _FORMATS[_format(args)]
    trial = prepare(
        args.corpus,
        [*(args.methods or DEFAULT_METHODS), *args.outputs],
        args.metrics or DEFAULT_METRICS,
        args.score,
        args.baseline,
        args.limit,
        args.seed,
        not args.no_query,
        given_options(args),
    )
    with output(args.output) as stream:  # opened first, so that a bad name wastes no run
        found = trial.conclude(results(trial.score_item, trial.items, args.jobs, args.progress))
        stream.write(render(found, args))
    for note in found.notes:
        report(note)
    return 0


def _format(args: argparse.Namespace) -> str:
    extension = Path(args.output or "").suffix.lower()
    if extension and extension not in _EXTENSIONS and not args.format:
        known = ", ".join(_EXTENSIONS)
        raise SummarizerError("unknown", setting="extension", value=extension, known=known)
    name: str = args.format or _EXTENSIONS.get(extension, "csv" if args.per_item else "table")
    if args.per_item and name not in ("csv", "json"):
        raise SummarizerError("per_item_format")
    return name


def _options(found: Evaluation, args: argparse.Namespace) -> dict[str, Any]:
    return {found.budget.measure: found.budget.amount} | given_options(args)


def _json(found: Evaluation, args: argparse.Namespace) -> bytes:
    content = {
        "corpus": args.corpus,
        "items": len(found.items),
        **{note: found.count(note) for note in NOTES},
        "queries": sum(item.query is not None for item in found.items),
        "options": _options(found, args),
        "score": found.score,
        "seed": found.seed,
        "methods": {
            name: {metric: found.mean(name, metric)._asdict() for metric in found.metrics}
            for name in found.methods
        },
        "differences": [
            {"method": first, "minus": second, "metric": metric, **difference._asdict()}
            for (first, second, metric), difference in found.differences.items()
        ],
        "per_item": found.rows(),
    }
    return dumps(content, indent=2)


def _table(found: Evaluation, args: argparse.Namespace) -> bytes:
    options = ", ".join(f"{name}={value}" for name, value in _options(found, args).items())
    return encode(f"{escape(f'{args.corpus}: {options}')}\n\n{found.to_markdown()}")


def _csv(found: Evaluation, args: argparse.Namespace) -> bytes:
    """A file gets a byte order mark, without which Excel misreads Japanese."""
    return found.to_csv(args.per_item).encode("utf-8-sig" if args.output else "utf-8")


_FORMATS: dict[str, Callable[[Evaluation, argparse.Namespace], bytes]] = {
    "table": _table,
    "json": _json,
    "csv": _csv,
    "latex": lambda found, _: encode(found.to_latex()),
}
