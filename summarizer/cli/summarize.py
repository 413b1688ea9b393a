"""Summarize files, web pages or standard input.

Several files make one summary, unless --each is given.

examples:
  youyaku summarize report.pdf --chars 200
  youyaku summarize report.docx --ratio 0.2 -o highlighted.docx
  youyaku summarize --each --jobs 4 articles/*.html -o summaries.jsonl
"""

import argparse
import sys
from pathlib import PurePath

from summarizer.cli.options import add_jobs, add_options, given_options
from summarizer.cli.streams import add_files, check_output, load_all, output
from summarizer.errors import SummarizerError
from summarizer.export import FORMATS
from summarizer.methods import configure
from summarizer.pipeline import summarize


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_files(parser)
    parser.add_argument("--format", choices=FORMATS, help="default: by OUT's extension, else text")
    parser.add_argument("--each", action="store_true", help="one line of JSON for each file")
    add_jobs(parser, "files of --each")
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    options = given_options(args)
    # Find bad settings before any file is read, and once, not once a file.
    configure(**{name: options[name] for name in options.keys() - {"language", "unit"}})
    check_output(args.output, args.files)
    if args.jobs < 1:
        raise SummarizerError("bad_count", setting="jobs", value=args.jobs)
    name = args.format or _format_of(args.output)
    if args.each:
        from summarizer.cli.batch import summarize_each

        if name not in (None, "json"):
            raise SummarizerError("each_is_json", format=name)
        with output(args.output) as stream:
            return summarize_each(args.files, options, args.jobs, args.progress, stream)
    if name == "docx" and args.output in (None, "-") and sys.stdout.isatty():
        raise SummarizerError("docx_to_terminal")
    content = FORMATS[name or "text"].render(summarize(load_all(args.files), **options))
    with output(args.output) as stream:
        stream.write(content)
    return 0


def _format_of(path: str | None) -> str | None:
    """The format that a file name asks for. Text is what any other name gets."""
    extension = PurePath(path or "").suffix.lower()
    extension = {".htm": ".html", ".markdown": ".md"}.get(extension, extension)
    if extension in (".pdf", ".doc"):
        raise SummarizerError(
            "unknown", setting="format", value=extension, known=", ".join(FORMATS)
        )
    names = {format.extension: name for name, format in FORMATS.items() if name != "text"}
    return names.get(extension)
