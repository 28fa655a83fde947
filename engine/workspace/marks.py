"""Pins and exclusions that follow their sentence when articles change."""

from difflib import SequenceMatcher
from weakref import WeakKeyDictionary

from sumlens.engine.language.library import Library
from sumlens.engine.reading.cleanup.datelines import strip_dateline
from sumlens.engine.summaries.summary import Steering
from sumlens.engine.workspace.choices import Mark, Workspace

_STILL_THE_SAME = 0.8  # the share of words that an edited sentence must keep
_located: WeakKeyDictionary[Library, dict[Mark, Mark | None]] = WeakKeyDictionary()


def _search(mark: Mark, library: Library) -> Mark | None:
    """The marked sentence today: unchanged in its article, else edited there, else unchanged in another."""
    articles = {document.path: analysis.texts for document, analysis in zip(library.documents, library.analyses)}
    own = [Mark(mark.path, number, text) for number, text in enumerate(articles.get(mark.path, ()), 1)]
    if same := [other for other in own if other.text == mark.text]:
        return min(same, key=lambda other: abs(other.number - mark.number))
    words = strip_dateline(mark.text).split()  # the release that saved it may have left one in
    likeness = {other: SequenceMatcher(None, words, other.text.split()).ratio() for other in own}
    if likeness and max(likeness.values()) >= _STILL_THE_SAME:
        return max(likeness, key=likeness.__getitem__)
    moved = (
        Mark(path, texts.index(mark.text) + 1, mark.text) for path, texts in articles.items() if mark.text in texts
    )
    return next(moved, None)


def locate(mark: Mark, library: Library) -> Mark | None:
    known = _located.setdefault(library, {})
    if mark not in known:
        known[mark] = _search(mark, library)
    return known[mark]


def steering_of(workspace: Workspace, library: Library) -> Steering:
    def ids(marks: tuple[Mark, ...]) -> tuple[str, ...]:
        return tuple(now.id for mark in marks if (now := locate(mark, library)))

    return Steering(workspace.budget, workspace.query, ids(workspace.pinned), ids(workspace.excluded))


def what_changed(workspace: Workspace, library: Library) -> list[str]:
    """For the user: the choices that no longer mean quite what they did."""
    lines = []
    for kind, marks in (("pinned", workspace.pinned), ("excluded", workspace.excluded)):
        for mark in marks:
            if (now := locate(mark, library)) is None:
                lines.append(f"A sentence that you {kind} is no longer in {mark.path}: “{mark.text}”")
            elif now.text != mark.text:
                lines.append(f"A sentence that you {kind} was edited, and is now {now.id}: “{now.text}”")
    paths = {document.path for document in library.documents}
    return lines + [f"{path}, which you left out, is gone." for path in workspace.left_out if path not in paths]
