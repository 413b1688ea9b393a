"""List the key phrases of files, web pages or standard input, best first.

Several files are taken together.
"""

import argparse
from dataclasses import asdict

from summarizer.cli.inputs import add_files, expand, load_all
from summarizer.cli.streams import check_output, format_of, output
from summarizer.export.data import dumps
from summarizer.export.passages import encode
from summarizer.keyphrases import keywords
from summarizer.text.language import LANGUAGES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_files(parser)
    parser.add_argument("--count", type=int, default=10, metavar="N", help="default: 10")
    parser.add_argument("--language", choices=LANGUAGES, help="detected unless given")
    parser.add_argument(
        "--format",
        choices=("text", "json"),
        help="one phrase a line (the default), or JSON with weights and sentence indices",
    )


def run(args: argparse.Namespace) -> int:
    files = expand(args.files)
    check_output(args.output, files)
    format = format_of(args.output, args.format, {".txt": "text", ".json": "json"})
    found = keywords(load_all(files, args.column), count=args.count, language=args.language)
    if format == "json":
        content = dumps([asdict(keyword) for keyword in found], indent=2)
    else:
        content = encode("".join(f"{keyword.text}\n" for keyword in found))
    with output(args.output) as stream:
        stream.write(content)
    return 0
