"""The lessons of the Learn page. Each shows its steps on a short Text."""

from collections.abc import Callable

from summarizer.ui.learn import greedy, mmr, pagerank, rouge, similarity, words
from summarizer.ui.state.text import Text

LESSONS: dict[str, Callable[[Text], None]] = {
    "words": words.lesson,
    "similarity": similarity.lesson,
    "pagerank": pagerank.lesson,
    "mmr": mmr.lesson,
    "greedy": greedy.lesson,
    "rouge": rouge.lesson,
}
