"""Extractive summaries that explain themselves. docs/python.md describes the interface."""

import importlib
from pathlib import Path
from typing import TYPE_CHECKING, Any

# A wheel has engine/, gui/, cli/, resources/ and main.py inside this package. A clone has links to them here,
# for editors and checkers too. Git on Windows may make no links, and then they are found beside it.
if not Path(__file__).with_name("engine").is_dir():
    __path__.append(str(Path(__file__).parent.parent))

_MODULES = ("api", "cli", "engine", "gui", "main", "plugin", "resources")

if TYPE_CHECKING:
    from sumlens.api import *  # noqa: F403
else:
    # The interface loads on first use. The window and --help come through here too, and must not wait for NumPy.
    def __getattr__(name: str) -> Any:
        is_probe = name.startswith("_") and name != "__all__"  # as when Qt asks every module for __wrapped__
        if is_probe or name in _MODULES or name not in __dir__():
            raise AttributeError(f"module 'sumlens' has no attribute {name!r}")
        return getattr(importlib.import_module("sumlens.api"), name)

    def __dir__() -> list[str]:
        return ["__all__", *importlib.import_module("sumlens.api").__all__]
