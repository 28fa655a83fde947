import errno
import hashlib
import socket
import ssl
import threading
import urllib.error
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from sumlens.engine.support import downloads
from sumlens.engine.support.downloads import DownloadFailed, download
from sumlens.engine.support.failed_downloads import forget_failures
from sumlens.engine.support.progress import silent

SHA256 = hashlib.sha256(b"weights").hexdigest()


@pytest.fixture
def fetch(monkeypatch, tmp_path):
    """Downloads from a local server that gives these (status, body) answers in turn."""
    waiting = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            status, body = waiting.pop(0)
            self.send_response(status)
            self.end_headers()
            self.wfile.write(body)

    def run(*answers, progress=silent):
        waiting.extend(answers)
        target = tmp_path / "weights"
        download(
            f"http://127.0.0.1:{server.server_port}/", target, sha256=SHA256, stage="Downloading", progress=progress
        )
        return target.read_bytes()

    monkeypatch.setattr(downloads, "_PAUSES", (0, 0))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield run
        server.shutdown()
    forget_failures()


def test_a_passing_fault_is_tried_again(fetch):
    assert fetch((503, b""), (200, b"weig"), (200, b"weights")) == b"weights"


@pytest.mark.parametrize(("answers", "cause"), [([(404, b"")], "answered 404"), ([(200, b"Sign in")] * 3, "damaged")])
def test_a_lasting_fault_is_named(fetch, answers, cause, tmp_path):
    with pytest.raises(DownloadFailed, match=cause):
        fetch(*answers)
    assert not list(tmp_path.iterdir())


def test_an_untrusted_certificate_is_not_called_no_internet(fetch, monkeypatch):
    def refuse(*_):
        raise urllib.error.URLError(ssl.SSLCertVerificationError("self-signed certificate"))

    monkeypatch.setattr(downloads, "_get", refuse)
    with pytest.raises(DownloadFailed, match="certificate is not trusted"):
        fetch()


@pytest.mark.parametrize(
    "reason", [socket.gaierror(socket.EAI_AGAIN, "No name"), OSError(errno.ENETUNREACH, "No route"), TimeoutError()]
)
def test_an_offline_machine_is_told_so_after_one_try(fetch, monkeypatch, reason):
    tries = []

    def fail(url, *_):
        tries.append(url)
        raise urllib.error.URLError(reason)

    monkeypatch.setattr(downloads, "_get", fail)
    with pytest.raises(DownloadFailed, match="offline"):
        fetch()
    assert len(tries) == 1


def test_a_failed_download_is_not_tried_again_until_the_user_acts(fetch):
    for answers in ([(404, b"")], [(200, b"weights")]):
        with pytest.raises(DownloadFailed, match="404"):
            fetch(*answers)
    forget_failures()
    assert fetch() == b"weights"
