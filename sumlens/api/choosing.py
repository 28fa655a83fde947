"""From the paths, ids and texts that a caller names to changes of a workspace."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from sumlens.api.arguments import PathLike, article_of, several, storable, text_of
from sumlens.engine.language.library import Library
from sumlens.engine.reading.document import Reference
from sumlens.engine.summaries.given import GivenSummary
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.workspace.choices import Mark, Workspace
from sumlens.engine.workspace.following import articles_at
from sumlens.engine.workspace.marks import locate, unmarked

Ids = str | Iterable[str]
Paths = PathLike | Iterable[PathLike]
Texts = Mapping[str, str | None]
Named = TypeVar("Named", Reference, GivenSummary)


def _articles(paths: Sequence[str], library: Library) -> set[str]:
    """A file's path stands for all its records."""
    found = articles_at(set(paths), library) if paths else {}
    for path in paths:
        if path not in found:
            raise SumLensError(f"There is no article {path}. A path looks like {library.documents[0].path}.")
    return {article for held in found.values() for article in held}


def with_articles(workspace: Workspace, library: Library, leave_out: Paths, include: Paths) -> Workspace:
    """`include` comes second, so that it can keep one record of a file that is left out."""
    going = [article_of(each) for each in several(leave_out)]
    coming = [article_of(each) for each in several(include)]
    if both := set(going) & set(coming):
        raise SumLensError(f"{min(both)} is both left out and included.")
    if not (going or coming):
        return workspace
    left_out = _articles(going, library).union(workspace.left_out) - _articles(coming, library)
    return replace(workspace, left_out=tuple(sorted(left_out)))


def _mark(sentence_id: str, workspace: Workspace, library: Library) -> Mark:
    """The id of a copy's sentence stands for the same one in the version that counts."""
    path, _, number = sentence_id.rpartition(":")
    texts = next((split.texts for each, split in zip(library.documents, library.splits) if each.path == path), None)
    if texts is None:
        raise SumLensError(f"There is no sentence {sentence_id}. An id looks like {library.documents[0].path}:1.")
    if not (number.isdecimal() and 0 < int(number) <= len(texts)):
        raise SumLensError(f"There is no sentence {sentence_id}: {path} ends at sentence {len(texts)}.")
    mark = Mark(path, int(number), texts[int(number) - 1])
    return next(iter(locate(mark, library, frozenset(workspace.left_out))), mark)


def _ids(given: Ids) -> list[str]:
    return [text_of(each, "A sentence's id") for each in several(given)]


def _marks(ids: Iterable[str], workspace: Workspace, library: Library) -> list[Mark]:
    return list(dict.fromkeys(_mark(each, workspace, library) for each in ids))


def without_marks(workspace: Workspace, library: Library, unmark: Ids) -> Workspace:
    ids = _ids(unmark)
    if ids == ["all"]:
        return replace(workspace, pinned=(), excluded=())
    return unmarked(workspace, library, _marks(ids, workspace, library))


def marks_of(workspace: Workspace, library: Library, pin: Ids, exclude: Ids) -> tuple[list[Mark], list[Mark]]:
    """The pins and the exclusions."""
    pinned = _ids(pin)
    excluded = _ids(exclude)
    if both := set(pinned) & set(excluded):
        raise SumLensError(f"{min(both)} is both pinned and excluded.")
    return _marks(pinned, workspace, library), _marks(excluded, workspace, library)


def with_marks(workspace: Workspace, library: Library, pins: Sequence[Mark], exclusions: Sequence[Mark]) -> Workspace:
    """An exclusion replaces a pin. A pin outranks the exclusion of its twin, and does not undo it."""
    workspace = unmarked(workspace, library, exclusions)
    return replace(workspace, pinned=(*workspace.pinned, *pins), excluded=(*workspace.excluded, *exclusions))


def with_texts(had: Sequence[Named], given: Texts | None, make: Callable[[str, str], Named]) -> tuple[Named, ...]:
    """Each text replaces the one of the same name, and None removes that."""
    if given is None:
        return tuple(had)
    if not isinstance(given, Mapping):
        raise SumLensError(f'Give each summary under a name, as in {{"Mine": text}}, not {given!r:.60}.')
    texts = [each for each in had if each.name not in given]
    for name, text in given.items():
        if text is not None:
            texts.append(make(storable(name, "A summary's name"), storable(text, f"The summary {name}")))
    return tuple(texts)
