"""Pins and exclusions that follow their sentence when articles change, or are read differently."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cached_property
from itertools import accumulate
from weakref import WeakKeyDictionary

from sumlens.engine.language.library import Library
from sumlens.engine.reading.cleanup.datelines import strip_dateline
from sumlens.engine.summaries.summary import Steering
from sumlens.engine.workspace.choices import Mark, Workspace
from sumlens.engine.workspace.seen import holders_of

_STILL_THE_SAME = 0.8  # the share of words that an edited sentence must keep
_FEWEST_LETTERS = 12  # a shorter text turns up inside other sentences by chance
_FEWEST_WORDS = 5  # so does a shorter run of words
Marks = tuple[Mark, ...]


def _unchanged(mark: Mark, sentences: Sequence[Mark]) -> Marks:
    same = [other for other in sentences if other.text == mark.text]
    return (min(same, key=lambda other: abs(other.number - mark.number)),) if same else ()


def _with_other_ends(mark: Mark, sentences: Sequence[Mark]) -> Marks:
    """The same text may now be several sentences, or part of one."""
    wanted = strip_dateline(mark.text).replace(" ", "")  # the release that saved it may have left one in
    texts = [other.text.replace(" ", "") for other in sentences]
    if len(wanted) < _FEWEST_LETTERS or (start := "".join(texts).find(wanted)) < 0:
        return ()
    found = []
    for other, text, end in zip(sentences, texts, accumulate(map(len, texts))):
        shared = min(end, start + len(wanted)) - max(end - len(text), start)
        if shared > min(len(text), len(wanted)) / 2:
            found.append(other)
    return tuple(found)


def _without_labels(mark: Mark, sentences: Sequence[Mark]) -> Marks:
    """The text may have been read with a field's label, such as "Full text:", or a data set's separator."""
    first: dict[str, Mark] = {}
    for other in sentences:
        if len(other.text) >= _FEWEST_LETTERS and other.text in mark.text:
            first.setdefault(other.text, other)
    return tuple(first.values())


def _edited(mark: Mark, sentences: Sequence[Mark]) -> Marks:
    words = strip_dateline(mark.text).split()
    matchers = ((other, SequenceMatcher(None, words, other.text.split())) for other in sentences)
    likeness = {other: matcher.ratio() for other, matcher in matchers if matcher.quick_ratio() >= _STILL_THE_SAME}
    best = max(likeness, key=likeness.__getitem__, default=None)
    return (best,) if best and likeness[best] >= _STILL_THE_SAME else ()


def _among(mark: Mark, sentences: Sequence[Mark]) -> Marks:
    searches = (_unchanged, _with_other_ends, _without_labels, _edited)
    return next(filter(None, (search(mark, sentences) for search in searches)), ())


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _repeats(sentence: list[str], words: list[str]) -> bool:
    return sentence == words or (len(words) >= _FEWEST_WORDS and f" {' '.join(words)} " in f" {' '.join(sentence)} ")


def _pieces(mark: Mark, sentences: Sequence[Mark]) -> Marks:
    """Those that have a long run of its words. An editor may have made it two sentences."""
    words = _words(mark.text)
    matchers = ((other, SequenceMatcher(None, words, _words(other.text), autojunk=False)) for other in sentences)
    return tuple(other for other, matcher in matchers if matcher.find_longest_match().size >= _FEWEST_WORDS)


class _Finder:
    """Searches one library, and remembers what it found."""

    def __init__(self, library: Library) -> None:
        self._texts = {document.path: each.texts for document, each in zip(library.documents, library.splits)}
        self._places: dict[Mark, Marks] = {}
        self._twins: dict[str, Marks] = {}

    def sentences(self, path: str) -> list[Mark]:
        return [Mark(path, number, text) for number, text in enumerate(self._texts[path], 1)]

    @cached_property
    def _folded(self) -> dict[str, str]:
        return {path: " ".join(texts).casefold() for path, texts in self._texts.items()}

    def twins(self, text: str) -> Marks:
        """Every sentence with the same words, whatever their case and punctuation, or with them all in a row."""
        if text not in self._twins:
            words = _words(text)
            likely = (path for path, whole in self._folded.items() if all(word in whole for word in words))
            found = (other for path in likely for other in self.sentences(path))
            self._twins[text] = tuple(other for other in found if _repeats(_words(other.text), words))
        return self._twins[text]

    def of_its_article(self, mark: Mark) -> list[Mark]:
        own = [path for path in self._texts if path.startswith(mark.path) and mark.path in holders_of(path)]
        return [sentence for path in own for sentence in self.sentences(path)]

    def place(self, mark: Mark) -> Marks:
        if mark not in self._places:
            self._places[mark] = _among(mark, self.of_its_article(mark)) or self.twins(mark.text)[:1]
        return self._places[mark]


_finders: WeakKeyDictionary[Library, _Finder] = WeakKeyDictionary()


def _finder(library: Library) -> _Finder:
    if library not in _finders:
        _finders[library] = _Finder(library)
    return _finders[library]


def locate(mark: Mark, library: Library, left_out: Collection[str] = ()) -> Marks:
    """The marked text today. If its article is a copy, that is in the version that counts."""
    finder, counted = _finder(library), library.counted_versions(left_out)
    found: list[Mark] = []
    for place in finder.place(mark):
        version = counted.get(place.path, place.path)
        found += [place] if version == place.path else _among(place, finder.sentences(version))
    return tuple(found)


def excluded_by(mark: Mark, library: Library, left_out: Collection[str] = ()) -> Marks:
    """An exclusion holds wherever its words stand, or they would come back from another article."""
    finder = _finder(library)
    found = locate(mark, library, left_out) or _pieces(mark, finder.of_its_article(mark))
    twins = (twin for each in (mark, *found) for twin in finder.twins(each.text))
    return tuple(dict.fromkeys([*found, *twins]))


def steering_of(workspace: Workspace, library: Library) -> Steering:
    left_out = frozenset(workspace.left_out)
    pinned = [now.id for mark in workspace.pinned for now in locate(mark, library, left_out)]
    excluded = [now.id for mark in workspace.excluded for now in excluded_by(mark, library, left_out)]
    return Steering(
        workspace.budget, workspace.query, tuple(pinned), tuple(each for each in excluded if each not in pinned)
    )


def unmarked(workspace: Workspace, library: Library, sentences: Collection[Mark]) -> Workspace:
    """With only the pins and the exclusions that leave these sentences alone."""
    if not sentences:
        return workspace
    left_out = frozenset(workspace.left_out)
    freed = set(sentences)
    return replace(
        workspace,
        pinned=tuple(mark for mark in workspace.pinned if freed.isdisjoint(locate(mark, library, left_out))),
        excluded=tuple(mark for mark in workspace.excluded if freed.isdisjoint(excluded_by(mark, library, left_out))),
    )


def what_changed(workspace: Workspace, library: Library) -> list[str]:
    """For the user: the marks and settings that no longer mean quite what they did."""
    lines = []
    left_out = frozenset(workspace.left_out)
    for kind, marks in (("pinned", workspace.pinned), ("excluded", workspace.excluded)):
        for mark in marks:
            now = locate(mark, library, left_out)
            text = " ".join(each.text for each in now)
            if not now:
                version = library.counted_versions(left_out).get(mark.path, workspace.path_of(mark.path))
                lines.append(f"A sentence that you {kind} is no longer in {version}: “{mark.text}”")
            elif _words(text) != _words(mark.text):
                lines.append(f"A sentence that you {kind} was edited, and is now {now[0].id}: “{text}”")
    lines += [
        f"{column.method.label} no longer has the setting “{key}”, which you had set to {value:g}."
        for column in workspace.columns
        for key, value in column.retired
    ]
    return lines
