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
from sumlens.engine.support.wording import cause, counted

_CLUTTER_NAMES = {"thumbs.db", "desktop.ini", "__macosx", "__pycache__", "node_modules"}
_REFERENCE_FOLDER = "refs"
# D30001.M.100.T.A is assessor A's reference for cluster d30001t. A number in place of the A is an entrant.
NIST_SUMMARY = re.compile(r"(D\d+)(-[AB])?\.M\.\d+\.[A-Z]\.([A-Z]|\d+)", re.IGNORECASE)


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


def _keep_own_references(listing: Listing) -> None:
    """References score a summary of their own cluster's articles, and of no more than those."""
    nist = [path for path in listing.articles if NIST_SUMMARY.fullmatch(path.name)]
    listing.articles = [path for path in listing.articles if not NIST_SUMMARY.fullmatch(path.name)]
    clusters = {
        next(folder.parent for folder in path.parents if folder.name.casefold() == _REFERENCE_FOLDER)
        for path in listing.references
    }
    is_one_cluster = len(clusters) < 2 and all(path.is_relative_to(c) for c in clusters for path in listing.articles)
    if unused := nist if is_one_cluster else [*listing.references, *nist]:
        others = f"and {counted(len(unused) - 1, 'other')} are" if len(unused) > 1 else "is"
        reason = f"{others} for only some of these articles: for ROUGE, open one cluster or evaluate the set"
        listing.skipped.append(Skipped(listing.name(unused[0]), reason))
    if not is_one_cluster:
        listing.references = []


def _normal(path: Path) -> Path:
    return Path(os.path.normpath(path.absolute()))


def _missing(paths: Sequence[Path], *, may_lack_some: bool) -> list[Path]:
    missing = []
    for path in paths:
        try:
            path.stat()
        except (FileNotFoundError, NotADirectoryError, ValueError):
            missing.append(path)
        except OSError as error:
            raise SumLensError(f"{path} cannot be opened: {cause(error)}.") from error
    if missing and (len(missing) == len(paths) or not may_lack_some):
        raise SumLensError(f"{missing[0]} does not exist.")
    return missing


def list_files(
    paths: Sequence[Path], progress: Progress, without: Sequence[Path] = (), *, may_lack_some: bool = False
) -> Listing:
    """The paths of a workspace `may_lack_some`: those are named, and the rest are read."""
    missing = sorted({_normal(path) for path in _missing(paths, may_lack_some=may_lack_some)})
    given = sorted(set(map(_normal, paths)))
    folders = [path if os.path.isdir(path) else path.parent for path in given]
    listing = Listing(Path(os.path.commonpath(f for f in folders if f.anchor == folders[0].anchor)))
    listing.skipped += [Skipped(listing.name(path), "is missing: it was moved, renamed or deleted") for path in missing]
    seen = {os.path.realpath(path) for path in without}
    pending = [(path, listing.articles) for path in reversed(given) if path not in missing]
    if listing.root.name == "docs" and os.path.isdir(beside := listing.root.with_name(_REFERENCE_FOLDER)):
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
    _keep_own_references(listing)
    return listing
