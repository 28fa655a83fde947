"""Someone else's model: finding it, fetching it once, checking it and opening it. Only this imports ONNX Runtime."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.folders import data_folder
from sumlens.engine.support.progress import Progress, silent
from sumlens.engine.support.wording import cause


@dataclass(frozen=True)
class ModelFile:
    name: str  # its path in the publisher's repository
    sha256: str
    size: int  # in bytes

    def path_in(self, folder: Path) -> Path:
        """A user who copies the files by hand may leave out their subfolders."""
        nested = folder / self.name
        return nested if os.path.exists(nested) else folder / nested.name

    def is_in(self, folder: Path) -> bool:
        return os.path.exists(self.path_in(folder))


@dataclass(frozen=True, kw_only=True)
class Pretrained:
    name: str  # the publisher's, on Hugging Face
    revision: str  # the commit whose files have these hashes
    files: tuple[ModelFile, ...]
    role: str  # what we call it. Messages speak of "the {role} that {purpose}".
    purpose: str
    variable: str  # of the environment, with which the user may name a folder that holds the files
    option: str  # the same, on the command line
    error: type[SumLensError]  # raised when it cannot be had, so that a caller can do without this one model

    @property
    def megabytes(self) -> int:
        return sum(file.size for file in self.files) // 10**6

    def is_here(self) -> bool:
        """Whether using it would download nothing."""
        return all(file.is_in(self._folder()) for file in self.files)

    def ensure(self, progress: Progress = silent) -> Path:
        """Its folder: the one that the user named, else the one fetched before, else a new download."""
        if not self.is_here():
            if named := os.environ.get(self.variable):
                raise self.error(f"{named} does not hold the {self.role} that {self.purpose}: {self._remedy()}.")
            self._fetch(self._folder(), progress)
        return self._folder()

    @contextmanager
    def checked(self, folder: Path, file: ModelFile) -> Iterator[Path]:
        """The path of a file that has the right hash, for the block to load. Any failure names the file."""
        path = file.path_in(folder)
        try:
            if _sha256_of(path) != file.sha256:
                raise ValueError(f"it is damaged, or is not that of {self.name}")
            yield path
        except Exception as error:  # a damaged file fails in many ways
            raise self.error(f"Could not load {path}: {cause(error)}. Delete or replace it.") from error

    def _folder(self) -> Path:
        named = os.environ.get(self.variable)
        return Path(named).expanduser() if named else data_folder() / Path(self.name).name

    def _remedy(self) -> str:
        names = " and ".join(file.name for file in self.files)
        return f"copy {names} of {self.name} into a folder, and name it with {self.option} or {self.variable}"

    def _fetch(self, folder: Path, progress: Progress) -> None:
        from huggingface_hub import constants, hf_hub_url

        from sumlens.engine.support.downloads import DownloadFailed, download

        failure = f"Could not download the {self.role} that {self.purpose}"
        if constants.HF_HUB_OFFLINE:
            raise self.error(f"{failure}: HF_HUB_OFFLINE is set. Unset it once, or {self._remedy()}.")
        stage = f"Downloading the {self.role} ({self.megabytes} MB, once)"
        missing = [file for file in self.files if not file.is_in(folder)]
        try:
            for file in sorted(missing, key=lambda file: file.size):  # a fault shows soonest on a small one
                url = hf_hub_url(self.name, file.name, revision=self.revision)
                download(url, folder / file.name, sha256=file.sha256, stage=stage, progress=progress)
        except DownloadFailed as error:
            raise self.error(f"{failure}: {error}, or {self._remedy()}.") from error
        except (OSError, SumLensError) as error:
            raise self.error(f"Could not store the {self.role} in {folder}: {cause(error)}.") from error


def _sha256_of(path: Path) -> str:
    if path.suffix == ".json":  # as text, since git may change its line ends
        return hashlib.sha256(path.read_text("utf-8").encode()).hexdigest()
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def open_session(network: Path) -> Any:
    """An ONNX Runtime session with one thread, since callers share their texts among the cores instead."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # it is read as the library loads, and nothing later stops it
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # Windows has its own channel
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(network, options, providers=["CPUExecutionProvider"])
