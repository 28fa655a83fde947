"""What the window remembers between runs: its layout, its theme and the recent folders."""

import json
import os
from pathlib import Path

from PySide6.QtCore import QSettings

_RECENT = 6


def preferences() -> QSettings:
    if file := os.environ.get("SUMLENS_PREFERENCES"):
        return QSettings(file, QSettings.Format.IniFormat)
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "sumlens", "sumlens")


def recent_paths() -> list[Path]:
    try:
        return [Path(path) for path in json.loads(str(preferences().value("recent", "[]")))]
    except (ValueError, TypeError):
        return []


def remember(path: Path) -> None:
    paths = list(dict.fromkeys([path.absolute(), *recent_paths()]))[:_RECENT]
    preferences().setValue("recent", json.dumps([str(each) for each in paths]))
