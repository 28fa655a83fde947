"""Naming the encoder's folder, on a machine with no network."""

import os

from sumlens.api.arguments import PathLike, path_of
from sumlens.engine.meaning.encoder_files import VARIABLE


def use_encoder(folder: PathLike) -> None:
    """From now on, in this process and its workers, read the encoder from this folder."""
    os.environ[VARIABLE] = str(path_of(folder).absolute())
