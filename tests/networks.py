"""A machine with no encoder, on a network that answers everything with its sign-in page. Nothing is sent."""

import huggingface_hub.constants

from sumlens.engine.meaning import encoder_files
from sumlens.engine.support import downloads, pretrained
from sumlens.engine.support.failed_downloads import forget_failures


def behind_a_sign_in_page(monkeypatch, tmp_path):
    """For a fixture. It yields the addresses that were asked for."""
    requests = []
    forget_failures()
    monkeypatch.delenv(encoder_files.VARIABLE, raising=False)
    monkeypatch.setenv("SUMLENS_CACHE", str(tmp_path / "empty-cache"))
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(pretrained, "data_folder", lambda: tmp_path / "no-encoder")
    monkeypatch.setattr(downloads, "_PAUSES", ())
    monkeypatch.setattr(downloads, "_get", lambda url, *_: requests.append(url) or [b"Please sign in"])
    yield requests
    forget_failures()
