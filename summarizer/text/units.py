"""The units that can be ranked. Each entry splits the sources into spans."""

from collections.abc import Callable

from summarizer.source import Source
from summarizer.text.ja.bunsetsu import split_bunsetsu
from summarizer.text.sentences import Sentence, split

UNITS: dict[str, Callable[[tuple[Source, ...], str], list[Sentence]]] = {
    "sentence": lambda sources, language: split(sources),
    "bunsetsu": split_bunsetsu,
}
