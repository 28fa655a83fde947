"""Carrying the user's choices over to the articles as they are today.

Choices name articles by path. This is the one place that changes those paths, for unticks, marks and stories alike.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain, count
from typing import NamedTuple

from sumlens.engine.language.library import Library
from sumlens.engine.stories.story import fingerprint_of
from sumlens.engine.workspace.choices import Group, Mark, Workspace
from sumlens.engine.workspace.seen import Seen, holders_of, seen_of
from sumlens.engine.workspace.whereabouts import Whereabouts

STORY_IS_GONE = "The story that this workspace is narrowed to is gone: none of its articles is there any more."
_NAMED = 5  # articles in one note


class Carried(NamedTuple):
    workspace: Workspace
    notes: tuple[str, ...]  # what could not be followed for sure


def articles_at(keys: Collection[str], library: Library) -> dict[str, list[str]]:
    """For each path that has any, the article there, or all the records of that file or row."""
    found = defaultdict(list)
    for document in library.documents:
        for key in holders_of(document.path).intersection(keys):
            found[key].append(document.path)
    return found


def _by_fingerprint(members: Sequence[Seen], library: Library) -> dict[str, list[str]]:
    """For the stories of version 2. A better reader may have changed an opening, so the path counts too."""
    if not members:
        return {}
    fingerprints = {each.path: fingerprint_of(each, split) for each, split in zip(library.documents, library.splits)}
    paths = {fingerprint: path for path, fingerprint in fingerprints.items()}
    claimed = {member.fingerprint for member in members}
    found = {}
    for member in members:
        at_path = fingerprints.get(member.path)
        if at_path != member.fingerprint and member.fingerprint in paths:
            found[member.key] = [paths[member.fingerprint]]
        elif at_path == member.fingerprint or (at_path and at_path not in claimed):
            found[member.key] = [member.path]
    return found


def _as_gone(lost: Iterable[Seen], paths: Iterable[str]) -> dict[str, Seen]:
    """By their old keys. Each gets a new one, since its path may now be another article's."""
    taken = set(paths)
    gone = {}
    for seen in lost:
        keys = chain([f"{seen.path} (gone)"], (f"{seen.path} (gone {number})" for number in count(2)))
        key = next(key for key in keys if key not in taken)
        taken.add(key)
        gone[seen.key] = replace(seen, key=key)
    return gone


def _renamed(workspace: Workspace, new_keys: Mapping[str, Sequence[str]]) -> Workspace:
    def group(keys: Group) -> Group:
        return tuple(dict.fromkeys(new for key in keys for new in new_keys[key]))

    def marks(old: Sequence[Mark]) -> tuple[Mark, ...]:
        """A mark in a file that is now several articles keeps the file's path, and is looked for in them all."""
        return tuple(replace(m, path=new_keys[m.path][0]) if len(new_keys[m.path]) == 1 else m for m in old)

    return replace(
        workspace,
        left_out=group(workspace.left_out),
        pinned=marks(workspace.pinned),
        excluded=marks(workspace.excluded),
        groups=tuple(map(group, workspace.groups)),
        story=group(workspace.story),
        names=tuple(replace(name, articles=group(name.articles)) for name in workspace.names),
    )


def _listed(paths: Sequence[str]) -> str:
    more = f" and {len(paths) - _NAMED:,} more" if len(paths) > _NAMED else ""
    return ", ".join(paths[:_NAMED]) + more


def _notes(before: Workspace, gone: Mapping[str, Seen], doubts: Mapping[str, str]) -> list[str]:
    newly_gone = {key for key, seen in gone.items() if key == seen.path or seen.fingerprint}
    notes = []
    doubted = defaultdict(list)
    for path, key in doubts.items():
        doubted[key].append(path)
    for key, paths in doubted.items():
        notes.append(
            f"Left out to be safe: {_listed(paths)}, which may hold what you left out as {before.path_of(key)}. "
            "To include an article, tick it in the window."
        )
    if lost := [key for key in before.left_out if key in newly_gone and key not in doubted]:
        notes.append(f"{_listed(lost)}, which you left out, {'is' if len(lost) == 1 else 'are'} gone.")
    if before.story and gone.keys() >= set(before.story):
        notes.append(STORY_IS_GONE)
    elif lost := [gone[key].path for key in before.story if key in newly_gone]:
        notes.append(f"Gone from the story that this workspace is narrowed to: {_listed(lost)}.")
    for name in before.names:
        if gone.keys() >= set(name.articles) and not newly_gone.isdisjoint(name.articles):
            notes.append(f"The story that you named “{name.title}” is gone.")
    return notes


def carried_over(workspace: Workspace, library: Library) -> Carried:
    """What is gone keeps its choices, in case it comes back. What may be a left-out article stays out."""
    now = tuple(map(seen_of, library.documents))
    known = {seen.key: seen for seen in (*workspace.articles, *workspace.gone)}
    by_content = [seen for seen in known.values() if seen.digest]
    whereabouts = Whereabouts(by_content, now, library.documents)
    chosen = {key: known.get(key, Seen(key, key)) for key in workspace.keys}

    found = _by_fingerprint([seen for seen in chosen.values() if seen.fingerprint], library)
    bare = [seen for seen in chosen.values() if not (seen.digest or seen.fingerprint)]
    at_path = articles_at({seen.path for seen in bare}, library)  # one article then may be read as several now
    found |= {seen.key: at_path[seen.path] for seen in bare if seen.path in at_path}
    # A file with wholly new text stays out if it was out, but it may be on another story now.
    in_stories = set(chain(workspace.story, *workspace.groups, *(name.articles for name in workspace.names)))
    in_stories -= {*workspace.left_out, *(mark.path for mark in workspace.excluded)}
    for seen in by_content:
        rewritten = None if seen.key in in_stories else whereabouts.rewritten(seen.key)
        if path := whereabouts.paths.get(seen.key) or rewritten:
            found[seen.key] = [path]

    gone = _as_gone((seen for key, seen in chosen.items() if key not in found), (seen.path for seen in now))
    after = _renamed(workspace, found | {key: [seen.key] for key, seen in gone.items()})
    left_out = {key for key in workspace.left_out if chosen[key].digest}
    followed = {whereabouts.paths.get(key) for key in left_out}
    doubts = {path: key for path, key in whereabouts.may_hold(left_out).items() if path not in followed}
    after = replace(
        after, articles=now, gone=tuple(gone.values()), left_out=tuple(dict.fromkeys([*after.left_out, *doubts]))
    )
    return Carried(after, tuple(_notes(workspace, gone, doubts)))
