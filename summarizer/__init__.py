"""要約ラボ (Youyaku Lab): extractive summarization of Japanese and English."""

from summarizer.errors import SummarizerError
from summarizer.evaluation.rouge import rouge
from summarizer.keyphrases import Keyword, keywords
from summarizer.pipeline import split_sentences, summarize
from summarizer.reading import load, read
from summarizer.source import Source
from summarizer.summary import Summary
from summarizer.text.sentences import Sentence
from summarizer.weight import centrality

__all__ = [
    "Keyword",
    "Sentence",
    "Source",
    "SummarizerError",
    "Summary",
    "centrality",
    "keywords",
    "load",
    "read",
    "rouge",
    "split_sentences",
    "summarize",
]
