"""A workspace's file. docs/workspace.md gives the format."""

import base64
import hashlib
import json
import os
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

from sumlens.engine.reading.cleanup.decoding import decode
from sumlens.engine.reading.document import Reference, Unreadable
from sumlens.engine.reading.files import read_bytes
from sumlens.engine.selection.budget import LONGEST, UNITS, Budget
from sumlens.engine.summaries.given import GivenSummary
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.storage import write_atomically
from sumlens.engine.workspace.choices import Group, Mark, StoryName, Workspace
from sumlens.engine.workspace.seen import RUN, Seen

VERSION = 3
SUFFIX = ".sumlens"
_LISTS = ("pinned", "excluded", "references", "checked", "names")
_KINDS: dict[type, str] = {str: "text", int: "a whole number", list: "a list", dict: "an object"}
Value = TypeVar("Value")


def _place(path: Path, file: Path) -> dict[str, str]:
    """Both forms, so that the articles are found whether they move with the workspace or it moves alone."""
    relative = os.path.relpath(path, file.absolute().parent) if path.anchor == file.absolute().anchor else path
    return {"absolute": str(path), "relative": Path(relative).as_posix()}


def _seen_fields(seen: Seen) -> dict[str, str]:
    fields = {
        "path": seen.path,
        "key": "" if seen.key == seen.path else seen.key,
        "digest": seen.digest,
        "sketch": base64.b64encode(seen.sketch).decode(),
        "fingerprint": seen.fingerprint,
    }
    return {name: value for name, value in fields.items() if value}


def save_workspace(workspace: Workspace, file: Path) -> None:
    fields = {
        "format": "sumlens-workspace",
        "version": VERSION,
        "paths": [_place(path.absolute(), file) for path in workspace.paths],
        "columns": [{"method": v.method.name, "settings": dict(v.changes)} for v in workspace.columns],
        "length": {"limit": workspace.budget.limit, "unit": workspace.budget.unit},
        "query": workspace.query,
        "left_out": workspace.left_out,
        **{name: [asdict(item) for item in getattr(workspace, name)] for name in _LISTS},
        "groups": workspace.groups,
        "story": workspace.story,
        "articles": list(map(_seen_fields, workspace.articles)),
        "gone": list(map(_seen_fields, workspace.gone)),
    }
    # A path that is not valid UTF-8 comes out as a JSON escape.
    text = json.dumps(fields, ensure_ascii=False, indent=2) + "\n"
    write_atomically(file, text.encode(errors="backslashreplace"))


def check_replaceable(file: Path) -> None:
    """For a script, which cannot be asked before a file is lost."""
    if file.suffix.lower() != SUFFIX:
        raise SumLensError(f"Cannot save {file}: a workspace's name ends in {SUFFIX}.")
    if not os.path.exists(file) or (file.is_file() and file.stat().st_size == 0):  # as a temporary file is
        return
    try:
        load_workspace(file)
    except SumLensError as error:
        raise SumLensError(f"{error} It was not replaced: choose another name.") from error


def _is(kind: type[Value], value: object) -> Value:
    if not isinstance(value, kind):
        raise TypeError(f"{json.dumps(value):.40} should be {_KINDS[kind]}")
    return value


def _names_in(folder: Path) -> set[str]:
    try:
        return {path.name for path in folder.iterdir() if not path.name.startswith(".") and path.suffix != SUFFIX}
    except OSError:
        return set()


def _found(place: dict[str, str], file: Path) -> Path:
    beside = Path(os.path.normpath(file.absolute().parent / place["relative"]))
    absolute = Path(place["absolute"])
    if not os.path.exists(beside):
        return absolute
    if set(Path(place["relative"]).parts) <= {".."} and os.path.exists(absolute):
        # "." exists wherever the file goes, so only the names in it tell a copied folder from a file moved alone.
        here, there = _names_in(beside), _names_in(absolute)
        return beside if len(here & there) >= max(1, min(len(here), len(there)) / 2) else absolute
    return beside


def stamp(file: Path) -> bytes | None:
    """Differs from an earlier stamp if something has changed the file since."""
    try:
        return hashlib.sha256(read_bytes(file)).digest()
    except Unreadable:
        return None


def _group(keys: object) -> Group:
    return tuple(_is(str, key) for key in _is(list, keys))


def _seen(fields: dict[str, Any]) -> Seen:
    path = _is(str, fields["path"])
    sketch = base64.b64decode(_is(str, fields.get("sketch", "")), validate=True)
    if len(sketch) % RUN.itemsize:
        raise ValueError(f"the sketch of {path} is cut off")
    return Seen(
        key=_is(str, fields.get("key", path)),
        path=path,
        digest=_is(str, fields.get("digest", "")),
        sketch=sketch,
        fingerprint=_is(str, fields.get("fingerprint", "")),
    )


def _column(fields: dict[str, Any]) -> Variant:
    settings = _is(dict, fields["settings"])
    for name, value in settings.items():
        if not isinstance(value, int | float):
            raise TypeError(f"the setting {name} should be a number")
    return Variant.saved(_is(str, fields["method"]), settings)


def _workspace(fields: dict[str, Any], file: Path) -> Workspace:
    def marks(name: str) -> tuple[Mark, ...]:
        return tuple(Mark(_is(str, m["path"]), _is(int, m["number"]), _is(str, m["text"])) for m in fields[name])

    budget = Budget(_is(int, fields["length"]["limit"]), fields["length"]["unit"])
    if budget.unit not in UNITS or not 0 < budget.limit <= LONGEST or not fields["paths"]:
        raise ValueError("its length or its paths are not valid")
    return Workspace(
        paths=tuple(_found(place, file) for place in fields["paths"]),
        columns=tuple(map(_column, fields["columns"])),
        budget=budget,
        query=_is(str, fields["query"]),
        left_out=_group(fields["left_out"]),
        pinned=marks("pinned"),
        excluded=marks("excluded"),
        references=tuple(Reference(_is(str, r["name"]), _is(str, r["text"])) for r in fields["references"]),
        checked=tuple(GivenSummary(_is(str, c["name"]), _is(str, c["text"])) for c in fields["checked"]),
        groups=tuple(map(_group, _is(list, fields["groups"]))),
        story=_group(fields["story"]),
        names=tuple(StoryName(_is(str, n["title"]), _group(n["articles"])) for n in _is(list, fields["names"])),
        articles=tuple(map(_seen, _is(list, fields["articles"]))),
        gone=tuple(map(_seen, _is(list, fields["gone"]))),
    )


def _from_version_2(fields: dict[str, Any]) -> dict[str, Any]:
    """Its stories held each article's path and fingerprint. Those articles count as gone until they are found."""
    gone = {}

    def keys(members: object) -> list[str]:
        found = [{**member, "key": f"{member['path']} ({member['fingerprint']})"} for member in _is(list, members)]
        gone.update({member["key"]: member for member in found})
        return [member["key"] for member in found]

    stories = {
        "groups": [keys(group) for group in _is(list, fields.get("groups", []))],
        "story": keys(fields.get("story", [])),
        "names": [name | {"articles": keys(name["articles"])} for name in _is(list, fields.get("names", []))],
    }
    return fields | stories | {"version": 3, "articles": [], "gone": list(gone.values())}


def _migrated(fields: dict[str, Any]) -> dict[str, Any]:
    """Each step turns one version's fields into the next's."""
    if fields["version"] == 1:
        fields = fields | {"version": 2, "checked": []}
    if fields["version"] == 2:
        fields = _from_version_2(fields)
    return fields


def load_workspace(file: Path) -> Workspace:
    try:
        fields = json.loads(decode(read_bytes(file)))
        if fields["format"] != "sumlens-workspace":
            raise ValueError("it is some other JSON")
        if _is(int, fields["version"]) > VERSION:
            raise Unreadable(f"was saved by a later SumLens (format {fields['version']}): upgrade to open it")
        return _workspace(_migrated(fields), file)
    except Unreadable as error:
        raise SumLensError(f"{file} {error}.") from error
    except json.JSONDecodeError as error:
        raise SumLensError(
            f"{file} is not a valid SumLens workspace: its JSON breaks at line {error.lineno}."
        ) from error
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError, SumLensError) as error:
        why = f"it lacks {error}" if isinstance(error, KeyError) else str(error).rstrip(".")
        raise SumLensError(f"{file} is not a valid SumLens workspace: {why}.") from error
