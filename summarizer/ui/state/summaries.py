"""Running the pipeline for a page, where an error must not take the text off the screen."""

from dataclasses import replace

from summarizer.budget import Budget
from summarizer.errors import NoSelection, SummarizerError, UnmatchedQuery
from summarizer.keyphrases import Keyword, key_phrases
from summarizer.methods import Settings
from summarizer.selection.knapsack import Step
from summarizer.summary import Summary
from summarizer.text.words import DEFAULT_POS
from summarizer.ui.state.text import Text


def run(text: Text, settings: Settings) -> Summary:
    return text.memo.get("summary", settings, lambda: text.pipeline.run(settings), keep=8)


def run_anyway(text: Text, settings: Settings) -> tuple[Summary, list[SummarizerError]]:
    """The summary, or the nearest thing to it with the errors that explain the difference.

    A query that matches nothing is ignored. When the length or the marks cannot be met, the
    pins alone are shown, so that the visitor can change them.
    """
    try:
        return run(text, settings), []
    except UnmatchedQuery as error:
        summary, errors = run_anyway(text, replace(settings, query=None))
        return summary, [error, *errors]
    except NoSelection as error:
        ranking = replace(settings, budget=Budget(), pin=(), exclude=(), selection="top")
        summary, errors = run_anyway(text, ranking)
        pins = [Step(index, 0.0, pinned=True) for index in settings.pin]
        shown = replace(settings, query=summary.settings.query)
        return Summary(text.document, shown, summary.weights, pins), [error, *errors]


def keywords(text: Text, count: int = 12) -> list[Keyword]:
    return text.memo.get(
        "keywords", count, lambda: key_phrases(text.pipeline.terms(DEFAULT_POS), count)
    )
