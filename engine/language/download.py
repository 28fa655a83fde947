"""Fetching the default model. This is the only code that uses the network."""

import asyncio
import shutil
import tempfile
from pathlib import Path

from rattler import Channel, package_streaming
from rattler.networking import Client

from sumlens.engine.support.errors import Cancelled, SumLensError
from sumlens.engine.support.progress import Progress
from sumlens.engine.support.wording import cause

PACKAGE = "noarch/spacy-model-en_core_web_sm-3.8.0-pyhd8ed1ab_0.conda"
SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"
_PIPELINE = "site-packages/en_core_web_sm/en_core_web_sm-3.8.0"
_TIMEOUT_SECONDS = 600


async def _fetch(folder: Path, progress: Progress) -> None:
    address = Channel("conda-forge").base_url + PACKAGE
    client = Client(timeout=_TIMEOUT_SECONDS)
    task = asyncio.ensure_future(package_streaming.download_and_extract(client, address, folder, bytes.fromhex(SHA256)))
    while not task.done():
        progress("Downloading the English model (12 MB, once)", 0, 0)
        await asyncio.wait([task], timeout=0.1)
    if task.result()[0].hex() != SHA256:
        raise ValueError("its checksum is wrong")


def download_model(target: Path, progress: Progress) -> None:
    """`target` appears whole or not at all."""
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, ignore_cleanup_errors=True) as scratch:
            asyncio.run(_fetch(Path(scratch), progress))
            if not (target / "meta.json").exists():  # another process may have finished first
                shutil.rmtree(target, ignore_errors=True)
                Path(scratch, _PIPELINE).rename(target)
    except Cancelled:
        raise
    except Exception as error:  # rattler's errors have no common base
        raise SumLensError(
            f"Could not download spaCy's English model ({cause(error)}). Connect to the internet once and try again, "
            "or copy en_core_web_sm 3.8 to this machine and name its folder with --model or SUMLENS_MODEL."
        ) from error
