"""SumLens's own folders. It writes nowhere else unless it is asked to."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """For the models."""
    return platformdirs.user_data_path("sumlens", appauthor=False)


def state_folder() -> Path:
    """For what it remembers of the user's exports and workspaces."""
    return Path(os.environ.get("SUMLENS_STATE") or data_folder())
