import hashlib
import os
import subprocess
import sys
import tracemalloc
from dataclasses import replace

import huggingface_hub.constants
import pytest

from sumlens.engine.meaning.encoder_files import NETWORK, ensure_encoder
from sumlens.engine.support import downloads, pretrained
from sumlens.engine.support.errors import Cancelled, SumLensError
from sumlens.engine.support.failed_downloads import forget_failures
from sumlens.engine.support.pretrained import ModelFile, Pretrained

CONTENTS = {"onnx/net.onnx": b"many weights", "words.json": b"[\n]\n"}
NET, WORDS = (ModelFile(name, hashlib.sha256(data).hexdigest(), len(data)) for name, data in CONTENTS.items())


class NoTaster(SumLensError):
    pass


TASTER = Pretrained(
    name="kitchen/taster",
    revision="abc",
    files=(NET, WORDS),
    role="taster",
    purpose="tries the soup",
    variable="SUMLENS_TASTER",
    option="--taster",
    error=NoTaster,
)


@pytest.fixture(autouse=True)
def asked(monkeypatch, tmp_path):
    """The files that were asked for. Nothing is sent."""
    names = []

    def get(url, *_):
        names.append(url.partition("/abc/")[2])
        yield CONTENTS[names[-1]]

    monkeypatch.setattr(pretrained, "data_folder", lambda: tmp_path)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(downloads, "_get", get)
    yield names
    forget_failures()


def test_it_is_fetched_once(asked):
    assert not TASTER.is_here()
    folder = TASTER.ensure()
    assert TASTER.is_here()
    assert TASTER.ensure() == folder
    assert sorted(asked) == sorted(CONTENTS)
    assert {name: (folder / name).read_bytes() for name in CONTENTS} == CONTENTS


def test_half_a_model_is_not_here_and_only_the_rest_is_fetched(asked):
    NET.path_in(TASTER.ensure()).unlink()
    asked.clear()
    assert not TASTER.is_here()
    TASTER.ensure()
    assert asked == [NET.name]


def test_a_named_folder_is_never_filled(asked, monkeypatch, tmp_path):
    monkeypatch.setenv("SUMLENS_TASTER", str(tmp_path))
    with pytest.raises(NoTaster, match=r"does not hold the taster that tries the soup.*--taster"):
        TASTER.ensure()
    assert asked == []


def test_a_large_file_is_never_held_in_memory(monkeypatch):
    piece, count = bytes(10**6), 40
    large = ModelFile("large.bin", hashlib.sha256(piece * count).hexdigest(), len(piece) * count)
    model = replace(TASTER, files=(large,))
    TASTER.ensure()  # so that its imports are not counted
    monkeypatch.setattr(downloads, "_get", lambda *_: (bytes(len(piece)) for _ in range(count)))
    tracemalloc.start()
    try:
        with model.checked(model.ensure(), large):
            _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < large.size / 4


def test_a_cancelled_download_leaves_no_file(monkeypatch, tmp_path):
    def get(*_):
        yield b"many"
        raise Cancelled

    monkeypatch.setattr(downloads, "_get", get)
    with pytest.raises(Cancelled):
        TASTER.ensure()
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


def test_a_folder_that_cannot_be_made_is_not_blamed_on_the_network(tmp_path):
    (tmp_path / "taster").write_text("A file is in the way.")
    with pytest.raises(NoTaster, match="Could not store the taster"):
        TASTER.ensure()


def test_text_may_have_the_line_ends_of_windows():
    folder = TASTER.ensure()
    WORDS.path_in(folder).write_bytes(b"[\r\n]\r\n")
    with TASTER.checked(folder, WORDS) as path:
        assert path == folder / "words.json"


def test_telemetry_is_off_before_onnx_runtime_loads(monkeypatch):
    monkeypatch.undo()
    script = """
import os, sys
from sumlens.engine.support.pretrained import open_session

def watch(event, arguments):
    if event == "import" and arguments[0] == "onnxruntime":
        print(os.environ.get("ORT_DISABLE_TELEMETRY"), flush=True)
        os._exit(0)

sys.addaudithook(watch)
open_session(sys.argv[1])
"""
    environment = {name: value for name, value in os.environ.items() if name != "ORT_DISABLE_TELEMETRY"}
    command = [sys.executable, "-c", script, NETWORK.path_in(ensure_encoder())]
    assert subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout == "1\n"
