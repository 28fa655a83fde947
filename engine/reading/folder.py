"""Reading everything under the paths that the user gave."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from engine.errors import SumLensError
from engine.progress import Progress, silent
from engine.reading import limits
from engine.reading.decoding import decode
from engine.reading.document import Document, Folder, Reference, Skipped, Unreadable
from engine.reading.formats import read_bytes, read_file
from engine.reading.walk import list_files


def read_reference(path: Path, *, may_be_empty: bool = False) -> Reference:
    text = decode(read_bytes(path))
    if not text.strip() and not may_be_empty:
        raise Unreadable("is empty")
    return Reference(path.name, text)


def _fault(document: Document) -> str | None:
    if not any(character.isalpha() for paragraph in document.paragraphs for character in paragraph):
        return "has no body text"
    if sum(map(len, document.paragraphs)) > limits.ARTICLE_CHARACTERS:
        return f"is over the limit of {limits.ARTICLE_CHARACTERS:,} characters for one article: split it"
    return None


def read_folder(paths: Sequence[Path], progress: Progress = silent) -> Folder:
    listing = list_files(paths, progress)
    documents, references, skipped, characters = [], [], listing.skipped, 0
    for done, path in enumerate(listing.articles):
        progress("Reading", done, len(listing.articles))
        name = listing.name(path)
        try:
            found = read_file(path)
        except Unreadable as error:
            skipped.append(Skipped(name, str(error)))
            continue
        for document in found:
            if fault := _fault(document):
                skipped.append(Skipped(name + document.path, fault))
            else:
                documents.append(replace(document, path=name + document.path, title=document.title or name))
                characters += sum(map(len, document.paragraphs))
        if characters > limits.FOLDER_CHARACTERS:
            raise SumLensError(
                f"{listing.root} holds over {limits.FOLDER_CHARACTERS:,} characters of text: open a smaller folder."
            )
    for path in listing.references:
        try:
            references.append(read_reference(path))
        except Unreadable as error:
            skipped.append(Skipped(f"refs/{path.name}", str(error)))
    return Folder(listing.root, tuple(documents), tuple(skipped), tuple(references))
