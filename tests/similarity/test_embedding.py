"""embedding, on the real default model, which is downloaded the first time."""

import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from summarizer import SummarizerError, summarize
from summarizer.extras import installed
from summarizer.methods import configure
from summarizer.pipeline import Pipeline
from summarizer.selection import SELECTIONS
from summarizer.similarity import embedding
from summarizer.text.document import analyse
from summarizer.weight import WEIGHTS

pytestmark = pytest.mark.skipif(
    not installed("transformers"), reason="needs the transformers extra"
)

ENGLISH = (
    "The physician examined a child. Some doctor checked one kid. Share prices fell sharply. "
    "Volcanoes erupt. The physician examined a child."
)
JAPANESE = "医師が患者を診察した。医者は病人に会う。株価が急に下落した。"


def matrix(text, similarity="embedding", **options):
    return Pipeline(analyse(text)).similarity(configure(similarity=similarity, **options)).dense()


@pytest.mark.parametrize("text", [ENGLISH, JAPANESE])
def test_paraphrases_that_share_no_word_are_similar(text):
    assert matrix(text, "tfidf")[0, 1] == 0
    similar = matrix(text)
    assert similar[0, 1] > 0.6
    assert similar[0, 2] < 0.2


def test_values_are_the_models_cosines_clipped_at_0():
    encoder = embedding._load(embedding.DEFAULT_MODEL)
    vectors = encoder.encode([s.text for s in analyse(ENGLISH).sentences])
    cosines = encoder.similarity(vectors, vectors).numpy()
    assert cosines.min() < 0
    assert matrix(ENGLISH) == pytest.approx(np.maximum(cosines, 0), abs=1e-5)


def test_no_weight_selection_or_lambda_encodes_again(monkeypatch):
    encoder = embedding._load(embedding.DEFAULT_MODEL)
    encode, encoded = encoder.encode, []
    monkeypatch.setattr(encoder, "encode", lambda b, **kw: encoded.extend(b) or encode(b, **kw))
    pipeline = Pipeline(analyse(ENGLISH))
    for weight, selection, mmr_lambda in product(WEIGHTS, SELECTIONS, (0.2, 1)):
        options = {"weight": weight, "selection": selection, "mmr_lambda": mmr_lambda}
        summary = pipeline.run(configure(similarity="embedding", chars=70, **options))
        assert 0 < len(summary.text) <= 70
    assert len(encoded) == 4  # the distinct sentences


@pytest.fixture
def english_folder(tmp_path):
    """An untrained BERT that can spell only a to z."""
    from transformers import BertConfig, BertModel, BertTokenizer

    letters = [prefix + chr(code) for prefix in ("", "##") for code in range(97, 123)]
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", ".", *letters]
    BertTokenizer({token: i for i, token in enumerate(tokens)}).save_pretrained(tmp_path)
    config = BertConfig(
        vocab_size=len(tokens), hidden_size=12, num_hidden_layers=1, intermediate_size=8
    )
    BertModel(config).save_pretrained(tmp_path)
    return tmp_path


def test_a_folder_is_a_model_for_its_own_language(english_folder):
    assert matrix(ENGLISH, model=english_folder)[0, 4] == pytest.approx(1)
    with pytest.raises(SummarizerError, match="language"):
        matrix(JAPANESE, model=english_folder)


def test_a_missing_or_damaged_folder_is_named(english_folder):
    with pytest.raises(SummarizerError, match="not found"):
        summarize(ENGLISH, similarity="embedding", model=english_folder / "absent")
    (english_folder / "model.safetensors").write_bytes(b"damaged")
    with pytest.raises(SummarizerError, match="damaged"):
        summarize(ENGLISH, similarity="embedding", model=english_folder)


def test_a_cached_model_asks_the_hub_nothing_and_an_unknown_one_says_so():
    matrix(ENGLISH)  # fills the cache
    requests = []

    class EmptyHub(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append((self.path, self.headers["User-Agent"]))
            self.send_error(404)

        do_HEAD = do_POST = do_GET

    script = (
        "import summarizer\n"
        "summarizer.summarize('Bees fly. Cows graze.', similarity='embedding')\n"
        "try: summarizer.summarize('Bees fly.', similarity='embedding', model='nobody/nothing')\n"
        "except summarizer.SummarizerError as error: print(error.code)"
    )
    with HTTPServer(("127.0.0.1", 0), EmptyHub) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        local = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "no_proxy": "127.0.0.1"}
        result = subprocess.run(
            [sys.executable, "-c", script],
            env=os.environ | local | {"HF_HUB_OFFLINE": "0", "HF_HUB_DISABLE_TELEMETRY": "0"},
            cwd=Path(__file__).parents[2],
            capture_output=True,
            text=True,
        )
        hub.shutdown()
    assert (result.stdout, result.stderr) == ("model_not_fetched\n", "")
    assert all("nobody/nothing" in path for path, _ in requests)
    assert any("telemetry/off" in agent for _, agent in requests)
