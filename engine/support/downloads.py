"""Fetching a model's file. This is the only code that uses the network."""

import errno
import hashlib
import http.client
import socket
import ssl
import time
import urllib.error
import urllib.request

import truststore

from sumlens.engine.support.failed_downloads import FAULTS
from sumlens.engine.support.progress import Progress
from sumlens.engine.support.wording import cause

_PAUSES = (0.5, 2, 5)  # seconds before each further try
_CONNECT_SECONDS, _READ_SECONDS = 5, 60
_PIECE = 1 << 18


class DownloadFailed(Exception):
    """The message gives the cause and its remedy."""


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


def _get(url: str, stage: str, progress: Progress) -> bytes:
    request = urllib.request.Request(url, headers={"User-Agent": "sumlens"})
    with urllib.request.build_opener(_Handler).open(request, timeout=_CONNECT_SECONDS) as response:
        total, data = int(response.headers.get("Content-Length", 0)), bytearray()
        while piece := response.read(_PIECE):
            data += piece
            progress(stage, len(data) // 10**6, round(total / 10**6))
        return bytes(data)


def _wait(seconds: float, stage: str, progress: Progress) -> None:
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        progress(stage, 0, 0)
        time.sleep(0.05)


def download(url: str, sha256: str, stage: str, progress: Progress) -> bytes:
    """A fault that may pass is tried again, but a download that has failed is not."""
    if known := FAULTS.get(url):
        raise DownloadFailed(known)
    for pause in (0, *_PAUSES):
        progress(stage, 0, 0)
        _wait(pause, stage, progress)
        try:
            data = _get(url, stage, progress)
        except urllib.error.HTTPError as error:
            fault = f"the server answered {error.code} {error.reason}. Try again later"
            if error.code < 500 and error.code not in (408, 429):
                break
        except (OSError, http.client.HTTPException) as error:
            reason = error.reason if isinstance(error, urllib.error.URLError) else error
            if isinstance(reason, ssl.SSLCertVerificationError):
                fault = (
                    "the server's certificate is not trusted here, as happens behind a proxy that inspects traffic. "
                    "Add the proxy's certificate to the system's"
                )
                break
            if _is_offline(error):
                fault = "this machine seems to be offline. Connect to the internet once"
                break
            fault = f"{cause(reason) if isinstance(reason, Exception) else reason}. Connect to the internet once"
        else:
            if hashlib.sha256(data).hexdigest() == sha256:
                return data
            fault = "the file arrived damaged. Sign in to the network if it asks you to, and try again"
    FAULTS[url] = fault
    raise DownloadFailed(fault)
