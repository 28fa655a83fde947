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


def expanded(names: str | Iterable[str]) -> list[str]:
    """With every method in place of "all"."""
    given = [text_of(name, "A method's name") for name in several(names)]
    return [each for name in given for each in (all_methods() if name == "all" else [name])]


def variants_of(names: str | Iterable[str]) -> list[Variant]:
    if not (given := expanded(names)):
        raise SumLensError("Name at least one method.")
    return list(dict.fromkeys(variant for name in given for variant in Variant.parse_all(name)))
