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
_packages: set[str] = set()  # the top-level names of the plug-ins' modules
FAILURES = (Exception, SystemExit)  # other people's code can fail in any way, and can call sys.exit


def _line_of(error: BaseException) -> tuple[str, int] | None:
    """The last file and line of a plug-in that the error came through."""
    place = None
    for frame, line in traceback.walk_tb(error.__traceback__):
        if str(frame.f_globals.get("__name__")).partition(".")[0] in _packages:
            place = frame.f_code.co_filename, line
    return place


def _cause(error: BaseException) -> str:
    return f"it called sys.exit({error.code!r})" if isinstance(error, SystemExit) else cause(error)


def failure(error: BaseException, where: str = "SumLens") -> SumLensError:
    """A bug as one line for the user, with its file and line if it is a plug-in's."""
    place = _line_of(error)
    at = " at {}, line {}".format(*place) if place else ""
    return SumLensError(f"Something went wrong in {where}{at} ({type(error).__name__}): {_cause(error)}.")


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
            _packages.add(entry.module.partition(".")[0])
            try:
                _register(entry.load())
            except FAILURES as error:
                at = " at {}, line {}".format(*place) if (place := _line_of(error)) else ""
                problems.append(f"The plug-in {entry.name} ({entry.value}) could not be loaded{at}: {_cause(error)}.")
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
        _packages.add(module.__name__.partition(".")[0])
        try:
            exec(compile(file.code, file.path, "exec"), vars(module))
            _register(module)
        except FAILURES as error:
            at = f" at line {place[1]}" if (place := _line_of(error)) else ""
            raise SumLensError(f"The plug-in {file.path} could not be loaded{at}: {_cause(error)}.") from error
        _files[file.path] = file


def load_file(path: Path) -> None:
    try:
        code = path.read_bytes()
    except OSError as error:
        raise SumLensError(f"The plug-in {path} cannot be opened: {cause(error)}.") from error
    load_code(PluginFile(str(path.absolute()), code))


def loaded_files() -> tuple[PluginFile, ...]:
    return tuple(_files.values())
