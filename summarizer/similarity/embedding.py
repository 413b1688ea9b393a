"""Sentence embeddings from any sentence-transformers model (Reimers & Gurevych 2019)."""

import logging
import os
import re
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import PurePath
from typing import Any

import numpy as np

from summarizer.arrays import Floats, inverse
from summarizer.errors import SummarizerError
from summarizer.extras import load_once, on_terminal, progress, reading, require
from summarizer.similarity.dense import cosines
from summarizer.similarity.matrix import Explicit
from summarizer.text.normalize import fold
from summarizer.text.terms import Terms

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_E5 = re.compile(r"(?<![a-z\d])e5(?![a-z\d])", re.I)
_BATCH = 32
_MOST_UNKNOWN = 0.2

_lock = threading.Lock()  # a tokenizer serves one thread at a time


def similarity(terms: Terms, model: str | None) -> Explicit:
    """The cosine of the sentences' embeddings. A model reads only so far into a long sentence."""
    return cosines(encode([sentence.text for sentence in terms.document.sentences], model))


def at_hand() -> bool:
    """Whether the default model is on this computer already."""
    from huggingface_hub import try_to_load_from_cache

    return isinstance(try_to_load_from_cache(DEFAULT_MODEL, "modules.json"), str)


def encode(texts: list[str], model: str | None) -> Floats:
    """A row of length 1 for each text."""
    require("transformers")
    name = DEFAULT_MODEL if model is None else str(model)
    encoder = _load(name)
    texts = list(map(fold, texts))
    # Copies are encoded once, and texts of like length together, which saves padding.
    distinct = sorted(dict.fromkeys(texts), key=len)
    if _unknown_share(encoder, distinct) > _MOST_UNKNOWN:
        raise SummarizerError("model_knows_no_words", model=name)
    vector_of: dict[str, Any] = {}
    for first in progress(range(0, len(distinct), _BATCH), "Encoding"):
        batch = distinct[first : first + _BATCH]
        with _lock:
            vectors = encoder.encode(batch, prompt=_prefix(name), show_progress_bar=False)
        vector_of.update(zip(batch, vectors, strict=True))
    rows = np.array([vector_of[text] for text in texts], float)
    return rows * inverse(np.linalg.norm(rows, axis=1, keepdims=True))


def _prefix(name: str) -> str | None:
    """E5 models are trained to see "query: " before both of two texts that are compared."""
    return "query: " if _E5.search(PurePath(name).name) else None


def _unknown_share(encoder: Any, texts: list[str]) -> float:
    """The share of tokens that the model cannot spell: high if it is for another language."""
    tokenizer = getattr(encoder, "tokenizer", None)
    if (unknown := getattr(tokenizer, "unk_token_id", None)) is None:
        return 0
    sample = [text[:500] for text in texts[:: len(texts) // 100 + 1]]
    with _lock:
        encoded = encoder.tokenizer(sample, add_special_tokens=False, verbose=False)["input_ids"]
    ids = [token for tokens in encoded for token in tokens]
    return ids.count(unknown) / max(len(ids), 20)


@load_once
def _load(name: str) -> Any:
    """From a folder or the local cache. Only a name that is in neither is downloaded."""
    folder = os.path.expanduser(name)
    is_path = os.path.isabs(folder) or folder.startswith(".") or os.path.exists(folder)
    if not name.strip() or (is_path and not os.path.isdir(folder)):
        raise SummarizerError("no_model_folder", model=name)
    with _quietly():
        from huggingface_hub import constants, get_session
        from sentence_transformers import SentenceTransformer

        if is_path:
            with reading("bad_model_folder", name):
                return SentenceTransformer(folder, local_files_only=True)
        with suppress(Exception):  # not in the cache, or only part of it
            return SentenceTransformer(name, local_files_only=True)
        with reading("model_not_fetched", name):
            # Offline this fails at once, whereas the download would retry for over a minute.
            get_session().head(f"{constants.ENDPOINT}/api/models/{name}", timeout=30)
            return SentenceTransformer(name)


@contextmanager
def _quietly() -> Iterator[None]:
    """Turn Hugging Face's telemetry off for good, and for a while its warnings, which repeat
    our one-line error, and its bars unless a terminal shows them."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import constants
    from transformers.utils import logging as bars

    constants.HF_HUB_DISABLE_TELEMETRY = True  # in case it had read the environment already
    with ExitStack() as restore:
        for logger in map(logging.getLogger, ("huggingface_hub", "sentence_transformers")):
            restore.callback(logger.setLevel, logger.level)
            logger.setLevel(logging.ERROR)
        if bars.is_progress_bar_enabled() and not on_terminal():
            restore.callback(bars.enable_progress_bar)
            bars.disable_progress_bar()
        yield
