"""Methods and kernels from outside the package: an installed entry point, or a file that the user names."""

import sys
import threading
import traceback
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType

from sumlens.engine.methods import METHODS, Method, lexrank_with
from sumlens.engine.similarity.kernel import Kernel
from sumlens.engine.similarity.kernels import KERNELS
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.wording import cause

ENTRY_POINTS = "sumlens.plugins"
_BUILT_IN = frozenset([*METHODS, *KERNELS, "all"])
_lock = threading.RLock()  # a Dask worker runs tasks in several threads


@dataclass(frozen=True)
class PluginFile:
    """It carries its code, so that an evaluation's worker on another machine can load it too."""

    path: str
    code: bytes


_files: dict[str, PluginFile] = {}


def _register(offered: object) -> None:
    """`offered` is a method, a kernel, or a module with some at its top level."""
    items = list(vars(offered).values()) if isinstance(offered, ModuleType) else [offered]
    ours = [table[name] for table in (METHODS, KERNELS) for name in _BUILT_IN if name in table]
    new = [item for item in items if isinstance(item, Method | Kernel) and item not in ours]
    if not new:
        raise ValueError("it defines no Method and no Kernel")
    for item in new:
        if item.name in _BUILT_IN:
            raise ValueError(f"the name {item.name!r} is taken")
        if not item.name.replace("-", "_").isidentifier():
            raise ValueError(f"the name {item.name!r} must be letters, digits and hyphens")
    kernels = [item for item in new if isinstance(item, Kernel)]
    methods = [*map(lexrank_with, kernels), *(item for item in new if isinstance(item, Method))]
    KERNELS.update({kernel.name: kernel for kernel in kernels})
    METHODS.update({method.name: method for method in methods})


@cache
def load_installed() -> tuple[str, ...]:
    """Load the entry points, once. One that fails costs only itself, and its message is returned."""
    from importlib.metadata import entry_points

    problems = []
    with _lock:
        for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda entry: entry.name):
            try:
                _register(entry.load())
            except Exception as error:  # other people's code can fail in any way
                problems.append(f"The plug-in {entry.name} ({entry.value}) could not be loaded: {cause(error)}.")
    return tuple(problems)


def find_method(name: str) -> Method | None:
    if name not in METHODS:  # looking through the installed packages takes time
        load_installed()
    return METHODS.get(name)


def all_methods() -> dict[str, Method]:
    load_installed()
    return METHODS


def load_code(file: PluginFile) -> None:
    with _lock:
        if _files.get(file.path) == file:
            return
        module = ModuleType(f"sumlens_plugin_{Path(file.path).stem}")
        module.__file__, sys.modules[module.__name__] = file.path, module
        try:
            exec(compile(file.code, file.path, "exec"), vars(module))
            _register(module)
        except Exception as error:
            lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file.path]
            where = f" at line {lines[-1]}" if lines else ""
            raise SumLensError(f"The plug-in {file.path} could not be loaded{where}: {cause(error)}.") from error
        _files[file.path] = file


def load_file(path: Path) -> None:
    try:
        code = path.read_bytes()
    except OSError as error:
        raise SumLensError(f"The plug-in {path} cannot be opened: {cause(error)}.") from error
    load_code(PluginFile(str(path.absolute()), code))


def loaded_files() -> tuple[PluginFile, ...]:
    return tuple(_files.values())
