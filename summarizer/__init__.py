"""要約ラボ (Youyaku Lab): extractive summarization of Japanese and English."""

from summarizer.errors import SummarizerError
from summarizer.evaluation.rouge import rouge
from summarizer.keyphrases import Keyword, keywords
from summarizer.pipeline import summarize
from summarizer.reading import read
from summarizer.summary import Summary
from summarizer.text.document import split_sentences
from summarizer.text.sentences import Sentence
from summarizer.weight import centrality

__all__ = [
    "Keyword",
    "Sentence",
    "SummarizerError",
    "Summary",
    "centrality",
    "keywords",
    "read",
    "rouge",
    "split_sentences",
    "summarize",
]
