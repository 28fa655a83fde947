"""Reading everything under the paths that the user gave."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from sumlens.engine.reading import limits
from sumlens.engine.reading.cleanup.decoding import decode
from sumlens.engine.reading.cleanup.english import is_english
from sumlens.engine.reading.copies import flag_copies
from sumlens.engine.reading.document import Document, Folder, Reference, Skipped, Unreadable
from sumlens.engine.reading.files import NEVER_ARTICLES, read_bytes, read_file
from sumlens.engine.reading.walk import list_files
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress, silent


def read_reference(path: Path, *, may_be_empty: bool = False) -> Reference:
    text = decode(read_bytes(path))
    if not text.strip() and not may_be_empty:
        raise Unreadable("is empty")
    return Reference(path.name, text)


def _fault(document: Document) -> str | None:
    if not any(character.isalpha() for paragraph in document.paragraphs for character in paragraph):
        return "has no body text"
    return None if is_english(document.paragraphs) else "is not in English, the only language that SumLens reads"


def read_folder(paths: Sequence[Path], progress: Progress = silent) -> Folder:
    listing = list_files(paths, progress)
    documents, references, skipped, characters = [], [], listing.skipped, 0
    files = [path for path in listing.articles if path.suffix.lower() not in NEVER_ARTICLES]
    for done, path in enumerate(files):
        progress("Reading", done, len(files))
        name = listing.name(path)
        try:
            found = read_file(path)
        except Unreadable as error:
            skipped.append(Skipped(name, str(error)))
            continue
        for document in found:
            progress("Reading", done, len(files))
            if fault := _fault(document):
                skipped.append(Skipped(name + document.path, fault))
            else:
                documents.append(
                    replace(document, path=name + document.path, title=document.title or name + document.path)
                )
                characters += sum(map(len, document.paragraphs))
        if len(documents) > limits.FOLDER_ARTICLES:
            raise SumLensError(f"{listing.root} holds over {limits.FOLDER_ARTICLES:,} articles: open fewer.")
        if characters > limits.FOLDER_CHARACTERS:
            raise SumLensError(
                f"{listing.root} holds over {limits.FOLDER_CHARACTERS:,} characters of text: open a smaller folder."
            )
    for path in listing.references:
        try:
            references.append(read_reference(path))
        except Unreadable as error:
            skipped.append(Skipped(f"refs/{path.name}", str(error)))
    return Folder(
        listing.root,
        flag_copies(documents, progress),
        tuple(skipped),
        tuple(references),
        len(listing.articles) - len(files),
    )
