"""Making a new process start sooner. Nothing here changes a result."""

import gc
import importlib
import sys
from types import ModuleType
from typing import Any


class _Deferred(ModuleType):
    """Stands for a module until something in it is used."""

    def __getattr__(self, attribute: str) -> Any:
        return getattr(importlib.import_module(self.__name__), attribute)


def start_lean(*, in_window: bool = False) -> None:
    """Call this before importing the rest of the engine."""
    # Imports and analyses make many objects and few cycles, so collect rarely. A collection stops every thread,
    # so a window needs each one to be short as well.
    gc.set_threshold(3_000 if in_window else 100_000, 4, 10_000)
    import numpy

    for name in ("f2py", "testing", "polynomial", "fft", "random"):  # SciPy would load these just by listing names
        vars(numpy).setdefault(name, _Deferred(f"numpy.{name}"))


def import_spacy() -> Any:
    """spaCy imports its whole command line, a third of its time, for spacy.info alone."""
    name = "spacy.cli.info"
    if "spacy" not in sys.modules:
        sys.modules[name] = stand_in = ModuleType(name)
        vars(stand_in)["info"] = lambda *words, **options: importlib.import_module(name).info(*words, **options)
        try:
            importlib.import_module("spacy")
        finally:
            del sys.modules[name]
    return sys.modules["spacy"]
