"""Open the app in a browser."""

import argparse

from summarizer.errors import SummarizerError
from summarizer.similarity import SIMILARITIES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, help="default: 8501, or the next free one")
    parser.add_argument(
        "--host", help="address to listen on; 0.0.0.0 opens the app to your network"
    )
    parser.add_argument(
        "--model",
        action="append",
        default=[],
        metavar="SIMILARITY=MODEL",
        help="offer a model to visitors, such as word-vectors=cc.en.300.vec; may be repeated",
    )


def run(args: argparse.Namespace) -> int:
    from summarizer.ui.launch import launch

    takers = [name for name, entry in SIMILARITIES.items() if "model" in entry.uses]
    offered: dict[str, list[str]] = {}
    for option in args.model:
        similarity, _, model = option.partition("=")
        if similarity not in takers or not model:
            known = ", ".join(f"{name}=MODEL" for name in takers)
            raise SummarizerError("unknown", setting="--model", value=option, known=known)
        offered.setdefault(similarity, []).append(model)
    if args.port is not None and not 0 < args.port < 65536:
        raise SummarizerError("out_of_range", setting="port", value=args.port, low=1, high=65535)
    launch(args.host, args.port, offered)
    return 0
