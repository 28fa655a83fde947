"""Fetching and unpacking spaCy's default model."""

import shutil
import tempfile
from pathlib import Path

from rattler import Channel, package_streaming

from sumlens.engine.support.downloads import DownloadFailed, download
from sumlens.engine.support.errors import Cancelled, SumLensError
from sumlens.engine.support.progress import Progress
from sumlens.engine.support.wording import cause

PACKAGE = "noarch/spacy-model-en_core_web_sm-3.8.0-pyhd8ed1ab_0.conda"
SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"
_PIPELINE = "site-packages/en_core_web_sm/en_core_web_sm-3.8.0"
_STAGE = "Downloading the English model (12 MB, once)"


def download_model(target: Path, progress: Progress) -> None:
    """`target` appears whole or not at all."""
    url = Channel("conda-forge").base_url + PACKAGE
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, ignore_cleanup_errors=True) as scratch:
            archive = Path(scratch, "model.conda")
            download(url, archive, sha256=SHA256, stage=_STAGE, progress=progress)
            package_streaming.extract(archive, Path(scratch))
            if not (target / "meta.json").exists():  # another process may have finished first
                shutil.rmtree(target, ignore_errors=True)
                Path(scratch, _PIPELINE).rename(target)
    except DownloadFailed as error:
        raise SumLensError(
            f"Could not download spaCy's English model: {error}, "
            "or copy en_core_web_sm 3.8 to this machine and name its folder with --model or SUMLENS_MODEL."
        ) from error
    except Cancelled:
        raise
    except Exception as error:  # rattler's errors have no common base
        raise SumLensError(f"Could not store spaCy's English model in {target}: {cause(error)}.") from error
