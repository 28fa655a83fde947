"""Finding spaCy's model, without importing spaCy."""

import importlib.util
import json
import os
from dataclasses import dataclass
from pathlib import Path

from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.folders import data_folder
from sumlens.engine.support.progress import Progress, silent

DEFAULT_NAME = "en_core_web_sm"
DEFAULT_VERSION = "3.8.0"


@dataclass(frozen=True)
class Model:
    folder: Path
    name: str  # with its version, as in "en_core_web_sm-3.8.0"
    description: str  # meta.json, which tells apart two models of one name

    @property
    def is_default(self) -> bool:
        return self.name == f"{DEFAULT_NAME}-{DEFAULT_VERSION}"


def _model_in(folder: Path) -> Model | None:
    """The pipeline in this folder, or one level down as in an installed package."""
    for config in (folder / "config.cfg", *sorted(folder.glob("*/config.cfg"))):
        try:
            description = config.with_name("meta.json").read_text(encoding="utf-8")
            meta = json.loads(description)
            if config.is_file():
                return Model(config.parent, f"{meta['lang']}_{meta['name']}-{meta['version']}", description)
        except (OSError, ValueError, KeyError):
            continue
    return None


def _installed(name: str) -> Model | None:
    spec = importlib.util.find_spec(name) if name.isidentifier() else None
    return _model_in(Path(spec.origin).parent) if spec and spec.origin else None


def _download_folder() -> Path:
    return data_folder() / f"{DEFAULT_NAME}-{DEFAULT_VERSION}"


def find_model(choice: str | None = None) -> Model | None:
    """The model that the user named, else the default if it is here already."""
    if choice := choice or os.environ.get("SUMLENS_MODEL"):
        model = _model_in(Path(choice).expanduser().absolute()) or _installed(choice)
        if model is None:
            raise SumLensError(f"{choice} is neither an installed spaCy model nor a folder that holds one.")
        return model
    installed = _installed(DEFAULT_NAME)
    return installed if installed and installed.is_default else _model_in(_download_folder())


def ensure_model(choice: str | None = None, progress: Progress = silent) -> Model:
    if model := find_model(choice):
        return model
    from sumlens.engine.language.download import download_model

    download_model(_download_folder(), progress)
    return ensure_model(str(_download_folder()))
