"""要約ラボ (Youyaku Lab): extractive summarization of Japanese and English.

Each name is imported on first use, so that a process which only reads a file starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from summarizer import plugins
    from summarizer.errors import SummarizerError
    from summarizer.evaluation.results import Evaluation
    from summarizer.evaluation.rouge import rouge
    from summarizer.evaluation.trial import evaluate
    from summarizer.explain.support import check_draft
    from summarizer.keyphrases import Keyword, keywords
    from summarizer.pipeline import split_sentences, summarize
    from summarizer.reading import load, read
    from summarizer.source import Source
    from summarizer.summary import Summary
    from summarizer.text.sentences import Sentence
    from summarizer.weight import centrality
    from summarizer.work import Work

_HOMES = {
    "Evaluation": "evaluation.results",
    "Keyword": "keyphrases",
    "Sentence": "text.sentences",
    "Source": "source",
    "SummarizerError": "errors",
    "Summary": "summary",
    "Work": "work",
    "centrality": "weight",
    "check_draft": "explain.support",
    "evaluate": "evaluation.trial",
    "keywords": "keyphrases",
    "load": "reading",
    "read": "reading",
    "rouge": "evaluation.rouge",
    "split_sentences": "pipeline",
    "summarize": "pipeline",
}
__all__ = [
    "Evaluation",
    "Keyword",
    "Sentence",
    "Source",
    "SummarizerError",
    "Summary",
    "Work",
    "centrality",
    "check_draft",
    "evaluate",
    "keywords",
    "load",
    "plugins",
    "read",
    "rouge",
    "split_sentences",
    "summarize",
]


def __getattr__(name: str) -> Any:
    if name == "plugins":
        return import_module(f"{__name__}.plugins")
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
