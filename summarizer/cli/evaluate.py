"""Score methods against a corpus's reference summaries, beside random, lead and the oracle.

Each line of the corpus is a JSON object; only documents and references are required:
  {"id": "a1", "lang": "ja", "documents": ["..."], "references": ["..."], "query": null}

examples:
  youyaku evaluate news.jsonl.gz --chars 100
  youyaku evaluate papers.jsonl --method auto,textrank --words 100 --jobs 4 -o scores.json
"""

import argparse
import sys
from dataclasses import replace
from functools import partial
from typing import Any

from summarizer.cli.options import add_jobs, add_options, given_options
from summarizer.cli.pool import results
from summarizer.cli.streams import add_output, check_output, output, report, wants_json
from summarizer.errors import SummarizerError
from summarizer.evaluation.contenders import lineup
from summarizer.evaluation.corpus import Item, read_corpus
from summarizer.evaluation.rouge import VARIANTS, Score
from summarizer.evaluation.runner import NOTES, Estimate, bootstrap, column, score_item
from summarizer.evaluation.tables import markdown, percent, title
from summarizer.export.data import dumps
from summarizer.export.passages import encode
from summarizer.messages import Message
from summarizer.methods import METHODS, configure, split_names

_METHODS = ("auto", "lexrank", "textrank", "submodular")
_VARIANTS = ("rouge1", "rouge2", "rougeL")
_MAX_SEED = 2**32 - 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("corpus", metavar="CORPUS", help="JSON Lines in UTF-8, perhaps gzipped")
    add_output(parser)
    for flag, dest, known, default in (
        ("--method", "methods", METHODS, _METHODS),
        ("--metric", "variants", VARIANTS, _VARIANTS),
    ):
        described = f"any of {', '.join(known)} (default: {','.join(default)})"
        parser.add_argument(
            flag, dest=dest, action="extend", type=split_names, metavar="A,B", help=described
        )
    parser.add_argument("--score", choices=Score._fields, default="recall", help="default: recall")
    parser.add_argument(
        "--format", choices=("table", "json"), help="default: by OUT's extension, else table"
    )
    parser.add_argument("--limit", type=int, metavar="N", help="only the first N items")
    parser.add_argument("--no-query", action="store_true", help="ignore the items' queries")
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="for random and the intervals"
    )
    add_jobs(parser, "items")
    add_options(parser, without=["method"])


def run(args: argparse.Namespace) -> int:
    options = given_options(args)
    shared = {name: options[name] for name in options.keys() - {"language", "unit"}}
    methods = {name: configure(name, **shared) for name in args.methods or _METHODS}
    common = configure(**shared)
    variants = list(dict.fromkeys(args.variants or _VARIANTS))
    _check(args, variants)
    items = [_as_asked(item, args) for item in read_corpus(args.corpus, args.limit)]
    contenders = lineup(methods, common, args.seed)
    work = partial(score_item, contenders, variants, unit=args.unit or "sentence")
    with output(args.output) as stream:  # opened first, so that a bad name wastes no run
        scored = list(results(work, items, args.jobs, args.progress))
        estimates = {
            name: {v: bootstrap(column(scored, name, v, args.score), args.seed) for v in variants}
            for name in contenders
        }
        facts = {
            "corpus": args.corpus,
            "items": len(items),
            **{note: sum(result.note == note for result in scored) for note in NOTES},
            "queries": sum(item.query is not None for item in items),
            "options": {common.budget.measure: common.budget.amount} | options,
            "score": args.score,
            "seed": args.seed,
        }
        stream.write((_json if wants_json(args) else _table)(facts, estimates))
    for note in filter(facts.get, NOTES):
        report(Message(f"items_{note}", count=facts[note], total=len(items)))
    return 0


def _check(args: argparse.Namespace, variants: list[str]) -> None:
    for name in variants:
        if name not in VARIANTS:
            known = ", ".join(VARIANTS)
            raise SummarizerError("unknown", setting="metric", value=name, known=known)
    for setting, count in (("jobs", args.jobs), ("limit", args.limit)):
        if count is not None and not 1 <= count <= sys.maxsize:
            raise SummarizerError("bad_count", setting=setting, value=count)
    if not 0 <= args.seed <= _MAX_SEED:
        raise SummarizerError(
            "out_of_range", setting="seed", value=args.seed, low=0, high=_MAX_SEED
        )
    check_output(args.output, [args.corpus])


def _as_asked(item: Item, args: argparse.Namespace) -> Item:
    """--query and --language override what the item says."""
    query = (args.query or "").strip() or (None if args.no_query else item.query)
    return replace(item, query=query, lang=args.language or item.lang)


def _json(facts: dict[str, Any], estimates: dict[str, dict[str, Estimate]]) -> bytes:
    methods = {name: {v: e._asdict() for v, e in row.items()} for name, row in estimates.items()}
    return dumps(facts | {"methods": methods}, indent=2)


def _table(facts: dict[str, Any], estimates: dict[str, dict[str, Estimate]]) -> bytes:
    options = ", ".join(f"{name}={value}" for name, value in facts["options"].items())
    caption = (
        f"{facts['corpus']}: n={facts['items']}, {options}\n"
        f"Mean {facts['score']} in percent, with its 95% confidence interval.\n\n"
    )
    header = ["method", *map(title, estimates["oracle"])]
    rows = [[name, *map(percent, row.values())] for name, row in estimates.items()]
    return encode(caption + markdown([header, *rows]))
