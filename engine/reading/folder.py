"""Reading everything under the paths that the user gave."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from sumlens.engine.reading import limits
from sumlens.engine.reading.cleanup.decoding import decode
from sumlens.engine.reading.cleanup.english import is_english
from sumlens.engine.reading.document import Document, Folder, Reference, Skipped, Unreadable
from sumlens.engine.reading.files import NEVER_ARTICLES, Runner, read_bytes, read_file, run_reader
from sumlens.engine.reading.formats.text import read_text
from sumlens.engine.reading.walk import list_files
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress, silent


def read_reference(path: Path, *, may_be_empty: bool = False) -> Reference:
    text = decode(read_bytes(path), may_garble=True)  # ROUGE reads only ASCII letters and digits
    if not text.strip() and not may_be_empty:
        raise Unreadable("is empty")
    return Reference(path.name, text)


def _fault(document: Document) -> str | None:
    if not any(character.isalpha() for paragraph in document.paragraphs for character in paragraph):
        return "has no body text"
    return None if is_english(document.paragraphs) else "is not in English, the only language that SumLens reads"


def _gather(
    root: Path, sources: Mapping[str, Callable[[], Sequence[Document | Skipped]]], progress: Progress
) -> Folder:
    """`sources` holds, by name, a function that reads one file's articles."""
    documents, skipped, characters = [], [], 0
    for done, (name, read) in enumerate(sources.items()):
        progress("Reading", done, len(sources))
        try:
            found = read()
        except Unreadable as error:
            skipped.append(Skipped(name, str(error)))
            continue
        are_read = {each.path for each in found if isinstance(each, Document)}
        for document in found:
            progress("Reading", done, len(sources))
            path = name + document.path
            if isinstance(document, Skipped):
                is_part = document.path in are_read or (bool(are_read) and not document.path)
                skipped.append(Skipped(path, document.reason, is_part))
            elif fault := _fault(document):
                skipped.append(Skipped(path, fault))
            else:
                documents.append(replace(document, path=path, title=document.title or path))
                characters += sum(map(len, document.paragraphs))
        if len(documents) > limits.FOLDER_ARTICLES:
            raise SumLensError(f"{root} holds over {limits.FOLDER_ARTICLES:,} articles: open fewer.")
        if characters > limits.FOLDER_CHARACTERS:
            raise SumLensError(
                f"{root} holds over {limits.FOLDER_CHARACTERS:,} characters of text: open a smaller folder."
            )
    return Folder(root, tuple(documents), tuple(skipped))


def read_texts(texts: Mapping[str, str], progress: Progress = silent) -> Folder:
    """Texts by name, read as text files would be."""
    return _gather(Path("the list"), {name: partial(read_text, text) for name, text in texts.items()}, progress)


def read_folder(
    paths: Sequence[Path],
    progress: Progress = silent,
    without: Sequence[Path] = (),
    run: Runner = run_reader,
    *,
    may_lack_some: bool = False,
) -> Folder:
    listing = list_files(paths, progress, without, may_lack_some=may_lack_some)
    files = [path for path in listing.articles if path.suffix.lower() not in NEVER_ARTICLES]
    folder = _gather(listing.root, {listing.name(path): partial(read_file, path, run) for path in files}, progress)
    references, skipped = [], [*listing.skipped, *folder.skipped]
    for path in listing.references:
        try:
            references.append(read_reference(path))
        except Unreadable as error:
            skipped.append(Skipped(f"refs/{path.name}", str(error)))
    passed_over = len(listing.articles) - len(files)
    return replace(folder, skipped=tuple(skipped), references=tuple(references), passed_over=passed_over)
