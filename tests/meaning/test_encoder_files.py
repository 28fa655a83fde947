import re
import shutil

import huggingface_hub.constants
import pytest

import sumlens as api
from sumlens.engine.meaning import encoder_files
from sumlens.engine.meaning.encoder import Encoder
from sumlens.engine.meaning.encoder_files import NETWORK, TOKENIZER, NoEncoder, ensure_encoder
from sumlens.engine.support.pretrained import open_session
from tests.mixed import pages
from tests.networks import behind_a_sign_in_page


@pytest.fixture
def requests(monkeypatch, tmp_path):
    yield from behind_a_sign_in_page(monkeypatch, tmp_path)


def test_it_is_fetched_at_a_fixed_commit(requests):
    with pytest.raises(NoEncoder):
        ensure_encoder()
    assert re.search("/resolve/[0-9a-f]{40}/", requests[0])


def test_offline_mode_asks_for_nothing(requests, monkeypatch):
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(NoEncoder, match="HF_HUB_OFFLINE"):
        ensure_encoder()
    assert requests == []


@pytest.mark.parametrize("words", [["stories"], ["summarize"], ["summarize", "--query", "ferry"], ["briefing"]])
def test_a_failed_download_is_tried_once_and_told_once(requests, sumlens, folder, tmp_path, words):
    out = ["--out", tmp_path / "b.md"] if words == ["briefing"] else []
    result = sumlens(*words, folder(pages()), "--no-cache", *out)
    assert result.status == 0
    assert len(requests) == 1
    assert result.err.count("Could not download the encoder") == 1


def test_an_evaluation_says_that_it_had_no_encoder(monkeypatch, tmp_path):
    monkeypatch.setenv(encoder_files.VARIABLE, str(tmp_path))
    (problem,) = api.evaluate(api.SAMPLE, cache=False).problems
    assert "does not hold the encoder" in problem.reason


@pytest.fixture
def copy(tmp_path):
    """The encoder's files, side by side in a folder."""
    for file in (NETWORK, TOKENIZER):
        shutil.copy(file.path_in(ensure_encoder()), tmp_path)
    return tmp_path


@pytest.mark.parametrize(("old", "new"), [("{", "["), ('"ferry"', '"fxrry"')], ids=["no JSON", "another word"])
def test_a_damaged_tokenizer_is_named(copy, old, new):
    path = copy / "tokenizer.json"
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(NoEncoder, match=r"tokenizer\.json: it is damaged"):
        Encoder(copy)


def test_a_network_with_one_wrong_weight_is_refused_though_it_would_run(copy):
    path = copy / "model_quantized.onnx"
    data = bytearray(path.read_bytes())
    data[len(data) // 4] ^= 1
    path.write_bytes(data)
    open_session(path)
    with pytest.raises(NoEncoder, match=r"model_quantized\.onnx: it is damaged"):
        Encoder(copy)
