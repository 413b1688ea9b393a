"""Sample texts. They are model-written, and their people and places are fictional."""

import tomllib
from pathlib import Path

# Each sample's files, and a summary length in sentences that suits it.
SAMPLES: dict[str, tuple[tuple[str, ...], int]] = {
    "report": (("report",), 5),
    "news": (("news",), 2),
    "essay": (("essay",), 3),
    "storm": (("storm-1", "storm-2", "storm-3"), 4),
    "article": (("article",), 4),
    "lesson-ja": (("lesson-ja",), 3),
    "lesson-en": (("lesson-en",), 3),
}


def sample(name: str) -> tuple[str, ...]:
    """The sample's documents."""
    folder = Path(__file__).parent
    return tuple((folder / f"{file}.txt").read_text(encoding="utf-8") for file in SAMPLES[name][0])


def reference_for(name: str) -> str | None:
    """A summary of the sample in other words, to try ROUGE with."""
    file = Path(__file__).parent / "references.toml"
    return tomllib.loads(file.read_text(encoding="utf-8")).get(name)
