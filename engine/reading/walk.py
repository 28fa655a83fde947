"""Finding the files under some paths: each once, in an order that depends on their names alone."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from sumlens.engine.reading import limits
from sumlens.engine.reading.document import Skipped
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress
from sumlens.engine.support.wording import cause

_CLUTTER_NAMES = {"thumbs.db", "desktop.ini", "__macosx", "__pycache__", "node_modules"}
_REFERENCE_FOLDER = "refs"


@dataclass
class Listing:
    root: Path
    articles: list[Path] = field(default_factory=list)
    references: list[Path] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)

    def name(self, path: Path) -> str:
        """The path that users see, printable even where the file's name is not valid UTF-8."""
        inside = path.relative_to(self.root) if path.is_relative_to(self.root) else path
        name = os.fsencode(inside.as_posix()).decode(errors="backslashreplace")
        return re.sub(r"[\x00-\x1f\x7f]", lambda match: f"\\x{ord(match[0]):02x}", name)


def natural_order(name: str) -> tuple[list[str | int], str]:
    """A sort key that puts "2.txt" before "10.txt"."""
    pieces = re.split(r"([0-9]+)", name.casefold())
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)], name


def _is_clutter(name: str, siblings: set[str]) -> bool:
    name = name.casefold()
    if name.startswith((".", "~$")) or name.endswith(("~", ".sumlens")) or name in _CLUTTER_NAMES:
        return True
    if name.endswith("_files"):  # a saved page's images and frames
        return any(name.removesuffix("_files") + suffix in siblings for suffix in (".html", ".htm", ".xhtml"))
    return name == "query.txt" and "docs" in siblings


def list_files(paths: Sequence[Path], progress: Progress) -> Listing:
    for path in paths:
        if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises where permission is denied)
            raise SumLensError(f"{path} does not exist.")
    given = sorted({Path(os.path.normpath(path.absolute())) for path in paths})
    folders = [path if path.is_dir() else path.parent for path in given]
    listing = Listing(Path(os.path.commonpath(f for f in folders if f.anchor == folders[0].anchor)))
    seen: set[str] = set()
    pending = [(path, listing.articles) for path in reversed(given)]
    if listing.root.name == "docs" and (beside := listing.root.with_name(_REFERENCE_FOLDER)).is_dir():
        pending.append((beside, listing.references))
    while pending:
        path, found = pending.pop()
        if (real := os.path.realpath(path)) in seen:
            continue
        seen.add(real)
        progress("Looking for articles", 0, 0)
        try:
            if not path.is_dir():
                found.append(path)
                continue
            entries = sorted(os.scandir(path), key=lambda entry: entry.name, reverse=True)
        except OSError as error:
            listing.skipped.append(Skipped(listing.name(path), f"cannot be opened: {cause(error)}"))
            continue
        if len(seen) + len(pending) + len(entries) > limits.FOLDER_FILES:
            raise SumLensError(f"{listing.root} holds over {limits.FOLDER_FILES:,} files: open a smaller folder.")
        siblings = {entry.name.casefold() for entry in entries}
        for entry in entries:
            if not _is_clutter(entry.name, siblings):
                holds_references = entry.name.casefold() == _REFERENCE_FOLDER and entry.is_dir()
                # Links wait until the end, so that a file is listed under its real name.
                place = 0 if entry.is_symlink() else len(pending)
                pending.insert(place, (Path(entry.path), listing.references if holds_references else found))
    for found in (listing.articles, listing.references):
        found.sort(key=lambda path: natural_order(listing.name(path)))
    return listing
