"""Finding the encoder's two files, and fetching them once."""

import os
from dataclasses import dataclass
from pathlib import Path

from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.folders import data_folder
from sumlens.engine.support.progress import Progress, silent
from sumlens.engine.support.storage import write_atomically
from sumlens.engine.support.wording import cause

NAME = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"  # the commit whose files have these hashes
VARIABLE = "SUMLENS_ENCODER"
NETWORK_SHA256 = "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1"
TOKENIZER_SHA256 = "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"
_NETWORK, _TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
_SHA256 = {_TOKENIZER: TOKENIZER_SHA256, _NETWORK: NETWORK_SHA256}
_STAGE = "Downloading the encoder (23 MB, once)"
_NOT_DOWNLOADED = "Could not download the encoder that matches by meaning"
_REMEDY = f"copy {_NETWORK} and {_TOKENIZER} of {NAME} into a folder, and name it with --encoder or {VARIABLE}"


class NoEncoder(SumLensError):
    """It is not here, and could not be fetched."""


@dataclass(frozen=True)
class EncoderFiles:
    network: Path
    tokenizer: Path


def _files_in(folder: Path) -> EncoderFiles | None:
    for network in (folder / _NETWORK, folder / Path(_NETWORK).name):
        if os.path.exists(network) and os.path.exists(folder / _TOKENIZER):
            return EncoderFiles(network, folder / _TOKENIZER)
    return None


def _download_folder() -> Path:
    return data_folder() / Path(NAME).name


def _fetch(folder: Path, progress: Progress) -> None:
    from huggingface_hub import constants, hf_hub_url

    from sumlens.engine.support.downloads import DownloadFailed, download

    if constants.HF_HUB_OFFLINE:
        raise NoEncoder(f"{_NOT_DOWNLOADED}: HF_HUB_OFFLINE is set. Unset it once, or {_REMEDY}.")
    for name, sha256 in _SHA256.items():
        try:
            data = download(hf_hub_url(NAME, name, revision=REVISION), sha256, _STAGE, progress)
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(folder / name, data)
        except DownloadFailed as error:
            raise NoEncoder(f"{_NOT_DOWNLOADED}: {error}, or {_REMEDY}.") from error
        except (OSError, SumLensError) as error:
            raise NoEncoder(f"Could not store the encoder in {folder}: {cause(error)}.") from error


def has_encoder() -> bool:
    """Whether it is here already, so that using it downloads nothing."""
    named = os.environ.get(VARIABLE)
    return _files_in(Path(named).expanduser() if named else _download_folder()) is not None


def ensure_encoder(progress: Progress = silent) -> EncoderFiles:
    """The one that the user named, else the one fetched before, else a new download."""
    if named := os.environ.get(VARIABLE):
        if files := _files_in(Path(named).expanduser()):
            return files
        raise NoEncoder(f"{named} does not hold the encoder that matches by meaning: {_REMEDY}.")
    folder = _download_folder()
    if _files_in(folder) is None:
        _fetch(folder, progress)
    return EncoderFiles(folder / _NETWORK, folder / _TOKENIZER)
