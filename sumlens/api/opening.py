"""From paths or texts to a Folder."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from sumlens.api.arguments import PathLike, path_of, several, storable
from sumlens.api.articles import Articles
from sumlens.api.folder import Folder
from sumlens.api.scope import Scope
from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.cache import Cache
from sumlens.engine.language.library import read_articles, with_sentences
from sumlens.engine.reading.folder import read_texts
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress, silent
from sumlens.engine.workspace.choices import Workspace
from sumlens.engine.workspace.file import SUFFIX
from sumlens.engine.workspace.opening import keep_learned, open_workspace

_NO_FILES = "A workspace points to files, and from_texts has none. Write the texts to a folder, and open that."
_WITHOUT = "A workspace would read the files that this was opened `without`. Use choose(leave_out=...) instead."


def _analyser(model: PathLike | None, cache: bool) -> Analyser:
    return Analyser(str(path_of(model)) if model else None, Cache() if cache else None)


def following(articles: Articles, workspace: Workspace, file: Path | None = None) -> Folder:
    """With the choices carried over to the articles as they are today. `file` is where the choices were saved."""
    carried, notes = articles.carry_over(workspace)
    if file:
        notes += tuple(keep_learned(file, workspace, carried, articles.read.root))
    return Folder(Scope(articles, carried), notes)


def open(
    paths: PathLike | Iterable[PathLike],
    *,
    model: PathLike | None = None,
    cache: bool = True,
    without: PathLike | Iterable[PathLike] = (),
    progress: Progress = silent,
) -> Folder:
    """Read a file, a folder, a list of them, or a saved workspace. `progress` is called with (stage, done, total)."""
    given = [*map(path_of, several(paths))]
    if not given:
        raise SumLensError("Give at least one path.")
    file = next((path for path in given if path.suffix.lower() == SUFFIX and not os.path.isdir(path)), None)
    if file and len(given) > 1:
        raise SumLensError(f"{file} is a workspace, so give it alone.")
    workspace = open_workspace(file) if file else Workspace(tuple(path.absolute() for path in given))
    analyser = _analyser(model, cache)
    unwanted = [*map(path_of, several(without))]
    places = workspace.paths if file else given  # a message names a path as it was given
    read = read_articles(places, progress, unwanted, analyser.cache, may_lack_some=bool(file))
    articles = Articles(read, analyser, progress, why_unsaveable=_WITHOUT if unwanted else "")
    return following(articles, workspace, file) if workspace.keys else Folder(Scope(articles, workspace))


def from_texts(
    texts: Iterable[str] | Mapping[str, str],
    *,
    model: PathLike | None = None,
    cache: bool = True,
    progress: Progress = silent,
) -> Folder:
    """Each text is an article, read as a text file is. Its path is its key, or text-1, text-2 and so on."""
    if hasattr(texts, "columns"):  # to go through a DataFrame is to go through its column names
        raise SumLensError('from_texts takes texts, not a table: give one column, such as frame["text"].')
    if not isinstance(texts, Mapping):
        texts = {f"text-{number}": text for number, text in enumerate(several(texts), 1)}
    named = {str(name): storable(text, str(name)) for name, text in texts.items()}
    read = with_sentences(read_texts(named, progress), progress)
    articles = Articles(read, _analyser(model, cache), progress, why_unsaveable=_NO_FILES)
    return Folder(Scope(articles, Workspace()))
