import re
import shutil

import huggingface_hub.constants
import pytest

import sumlens as api
from sumlens.engine.meaning import encoder_files
from sumlens.engine.meaning.encoder import Encoder
from sumlens.engine.meaning.encoder_files import EncoderFiles, NoEncoder, ensure_encoder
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


@pytest.mark.parametrize(("old", "new"), [("{", "["), ('"ferry"', '"fxrry"')], ids=["no JSON", "another word"])
def test_a_damaged_tokenizer_is_named(tmp_path, old, new):
    files = ensure_encoder()
    copy = shutil.copy(files.tokenizer, tmp_path / "tokenizer.json")
    copy.write_text(copy.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(NoEncoder, match=r"tokenizer\.json: it is damaged"):
        Encoder(EncoderFiles(files.network, copy))
