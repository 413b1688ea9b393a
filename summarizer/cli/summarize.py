"""Summarize files, web pages or standard input.

Several files make one summary, unless --each is given.

examples:
  youyaku summarize report.pdf --chars 200
  youyaku summarize report.pdf --ratio 0.2 -o marked.pdf
  youyaku summarize survey.xlsx --column 自由記述 --sentences 8
  youyaku summarize --each --jobs 4 articles/*.html -o summaries.jsonl
"""

import argparse
import sys

from summarizer.cli import copies
from summarizer.cli.inputs import add_files, expand, load_all
from summarizer.cli.options import add_jobs, add_options, given_options
from summarizer.cli.streams import check_output, format_of, output
from summarizer.errors import SummarizerError
from summarizer.export import FORMATS
from summarizer.methods import configure
from summarizer.pipeline import summarize

_ENDINGS = {
    **dict.fromkeys(copies.EXTENSIONS, "marked"),
    **{format.extension: name for name, format in FORMATS.items()},
    ".htm": "html",
    ".markdown": "markdown",
}
_LINES = dict.fromkeys((".jsonl", ".ndjson", ".json", ".txt"), "json")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_files(parser)
    parser.add_argument(
        "--format",
        choices=[*FORMATS, "marked"],
        help="marked is your own file with highlights; default: by OUT's extension, else text",
    )
    parser.add_argument("--each", action="store_true", help="one line of JSON for each file")
    add_jobs(parser, "files of --each")
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    options = given_options(args)
    # Find bad settings before any file is read, and once, not once a file.
    configure(**{name: options[name] for name in options.keys() - {"language", "unit"}})
    files = expand(args.files)
    check_output(args.output, files)
    if args.jobs < 1:
        raise SummarizerError("bad_count", setting="jobs", value=args.jobs)
    if args.each:
        from summarizer.cli.batch import summarize_each

        if args.format not in (None, "json"):
            raise SummarizerError("each_is_json", format=args.format)
        format_of(args.output, args.format, _LINES)
        with output(args.output) as stream:
            return summarize_each(files, args.column, options, args.jobs, args.progress, stream)
    name = _format(args.output, args.format)
    if name in ("docx", "marked") and args.output in (None, "-") and sys.stdout.isatty():
        raise SummarizerError("docx_to_terminal")
    sources = load_all(files, args.column, args.progress)
    if name == "marked" or (not args.format and copies.all_of_its_kind(sources, args.output)):
        paths = copies.paths(sources, args.output, files)
        copies.write(summarize(sources, **options), paths, args.output)
        return 0
    content = FORMATS[name].render(summarize(sources, **options))
    with output(args.output) as stream:
        stream.write(content)
    return 0


def _format(path: str | None, asked: str | None) -> str:
    if asked == "marked" or (not asked and copies.is_folder(path)):
        return "marked"
    return format_of(path, asked, _ENDINGS) or "text"
