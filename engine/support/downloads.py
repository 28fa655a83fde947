"""Fetching a model's file. This is the only code that uses the network."""

import errno
import hashlib
import http.client
import socket
import ssl
import time
import urllib.error
import urllib.request
from collections.abc import Iterator
from pathlib import Path

import truststore

from sumlens.engine.support.failed_downloads import FAULTS
from sumlens.engine.support.progress import Progress
from sumlens.engine.support.storage import write_atomically
from sumlens.engine.support.wording import cause

_PAUSES = (0.5, 2, 5)  # seconds before each further try
_CONNECT_SECONDS, _READ_SECONDS = 5, 60
_PIECE = 1 << 18


class DownloadFailed(Exception):
    """The message gives the cause and its remedy."""


class _PassingFault(DownloadFailed):
    """Another try may succeed."""


class _Connection(http.client.HTTPSConnection):
    """A firewall that drops packets is given little time, and a slow server much."""

    def connect(self) -> None:
        super().connect()
        self.sock.settimeout(_READ_SECONDS)


class _Handler(urllib.request.HTTPSHandler):
    def https_open(self, request: urllib.request.Request) -> http.client.HTTPResponse:
        context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # the system's certificates, an employer's included
        return self.do_open(_Connection, request, context=context)


def _is_offline(error: Exception) -> bool:
    """Whether the server could not be found or reached. Waiting for that would stall every run on such a machine."""
    reason = error.reason if isinstance(error, urllib.error.URLError) else None  # urllib wraps faults in connecting
    is_unreachable = isinstance(reason, OSError) and reason.errno in (errno.ENETUNREACH, errno.EHOSTUNREACH)
    return is_unreachable or isinstance(reason, socket.gaierror | TimeoutError)


def _fault(error: Exception) -> DownloadFailed:
    """What went wrong on the network, in the user's terms."""
    if isinstance(error, urllib.error.HTTPError):
        may_pass = error.code >= 500 or error.code in (408, 429)
        kind = _PassingFault if may_pass else DownloadFailed
        return kind(f"the server answered {error.code} {error.reason}. Try again later")
    reason = error.reason if isinstance(error, urllib.error.URLError) else error
    if isinstance(reason, ssl.SSLCertVerificationError):
        return DownloadFailed(
            "the server's certificate is not trusted here, as happens behind a proxy that inspects traffic. "
            "Add the proxy's certificate to the system's"
        )
    if _is_offline(error):
        return DownloadFailed("this machine seems to be offline. Connect to the internet once")
    return _PassingFault(f"{cause(reason) if isinstance(reason, Exception) else reason}. Connect to the internet once")


def _get(url: str, stage: str, progress: Progress) -> Iterator[bytes]:
    request = urllib.request.Request(url, headers={"User-Agent": "sumlens"})
    with urllib.request.build_opener(_Handler).open(request, timeout=_CONNECT_SECONDS) as response:
        total = int(response.headers.get("Content-Length", 0))
        done = 0
        while piece := response.read(_PIECE):
            yield piece
            done += len(piece)
            progress(stage, done // 10**6, round(total / 10**6))


def _checked_pieces(url: str, sha256: str, stage: str, progress: Progress) -> Iterator[bytes]:
    """It ends in an error unless the whole has that hash, so that a damaged file is never put in place."""
    digest = hashlib.sha256()
    try:
        for piece in _get(url, stage, progress):
            digest.update(piece)
            yield piece
    except (OSError, http.client.HTTPException) as error:
        raise _fault(error) from error
    if digest.hexdigest() != sha256:
        raise _PassingFault("the file arrived damaged. Sign in to the network if it asks you to, and try again")


def _wait(seconds: float, stage: str, progress: Progress) -> None:
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        progress(stage, 0, 0)
        time.sleep(0.05)


def download(url: str, target: Path, *, sha256: str, stage: str, progress: Progress) -> None:
    """`target` appears whole or not at all. A fault that may pass is tried again, but a failed download is not."""
    if known := FAULTS.get(url):
        raise DownloadFailed(known)
    target.parent.mkdir(parents=True, exist_ok=True)
    for pause in (0, *_PAUSES):
        progress(stage, 0, 0)
        _wait(pause, stage, progress)
        try:
            write_atomically(target, _checked_pieces(url, sha256, stage, progress))
            return
        except DownloadFailed as error:
            fault = str(error)
            if not isinstance(error, _PassingFault):
                break
    FAULTS[url] = fault
    raise DownloadFailed(fault)
