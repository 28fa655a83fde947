"""Naming methods, and adding one's own."""

from collections.abc import Iterable

from sumlens.api.arguments import PathLike, path_of, several, text_of
from sumlens.engine.summaries.plugins import all_methods, load_file
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.errors import SumLensError


def methods() -> dict[str, str]:
    """Each method's description, by name. The default comes first."""
    return {name: method.description for name, method in all_methods().items()}


def load_plugin(path: PathLike) -> None:
    """Run a Python file, and add the methods and kernels that it defines."""
    load_file(path_of(path))


def variants_of(names: str | Iterable[str]) -> list[Variant]:
    given = [text_of(name, "A method's name") for name in several(names)]
    if not given:
        raise SumLensError("Name at least one method.")
    expanded = [each for name in given for each in (all_methods() if name == "all" else [name])]
    return list(dict.fromkeys(map(Variant.parse, expanded)))
