"""Fetching a model's file. This is the only code that uses the network."""

import hashlib
import http.client
import ssl
import time
import urllib.error
import urllib.request

import truststore

from sumlens.engine.support.progress import Progress
from sumlens.engine.support.wording import cause

_PAUSES = (0.5, 2, 5)  # seconds before each further try
_TIMEOUT_SECONDS = 60
_PIECE = 1 << 18


class DownloadFailed(Exception):
    """The message gives the cause and its remedy."""


def _get(url: str, stage: str, progress: Progress) -> bytes:
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # the system's certificates, an employer's included
    request = urllib.request.Request(url, headers={"User-Agent": "sumlens"})
    with urllib.request.urlopen(request, timeout=_TIMEOUT_SECONDS, context=context) as response:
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
    """A fault that may pass is tried again."""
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
            fault = f"{cause(reason) if isinstance(reason, Exception) else reason}. Connect to the internet once"
        else:
            if hashlib.sha256(data).hexdigest() == sha256:
                return data
            fault = "the file arrived damaged. Sign in to the network if it asks you to, and try again"
    raise DownloadFailed(fault)
