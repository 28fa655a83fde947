"""Which of today's articles is each one that a workspace saw. Content decides, and a path only breaks a tie."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import PurePosixPath

from sumlens.engine.reading.document import Document
from sumlens.engine.support.progress import checkpoint
from sumlens.engine.workspace.seen import Overlap, Runs, Seen, all_runs, file_of, is_record, overlap_of

_SAME = 0.5  # of the runs: about one word in five may change
_MAY_BE_THE_SAME = 0.25  # separate reports of one event share about a tenth
_VERSIONS = 2  # a run that more articles have is a stock phrase
_COMPARED = 8  # earlier articles for each changed one, so that a table of like rows takes bounded time


def _nearness(old: str, new: str) -> int:
    return 2 if old == new else int(PurePosixPath(file_of(old)).name == PurePosixPath(file_of(new)).name)


def _gaps(paths: Sequence[str], now: dict[str, str]) -> dict[str, set[tuple[str, str]]]:
    """For each row that is not in `now`, the nearest rows above and below it that are, by their paths there."""
    gaps: dict[str, set[tuple[str, str]]] = defaultdict(set)
    rows = [path for path in paths if is_record(path)]
    for side, in_order in (("above", rows), ("below", rows[::-1])):
        nearest: dict[str, str] = {}  # by file
        for path in in_order:
            if path in now:
                nearest[file_of(path)] = now[path]
            else:
                gaps[path].add((side, nearest.get(file_of(path), file_of(path))))
    return gaps


class Whereabouts:
    """`now` is what `seen_of` gives for each of `documents`."""

    def __init__(self, before: Sequence[Seen], now: Sequence[Seen], documents: Sequence[Document]) -> None:
        self._before = {seen.key: seen for seen in before}
        self._now = now
        self.paths: dict[str, str] = {}  # by key, for each one that is found
        self._pair_unchanged()
        unchanged = set(self.paths.values())
        self._changed = [document for document in documents if document.path not in unchanged]
        self._pair_edited()

    @cached_property
    def _changed_runs(self) -> dict[str, Runs]:
        return {document.path: all_runs(document) for document in self._changed}

    def _pair_unchanged(self) -> None:
        waiting: dict[str, list[str]] = defaultdict(list)  # by digest, the paths that have no earlier self yet
        for seen in self._now:
            before = self._before.get(seen.path)
            if before and before.digest == seen.digest:
                self.paths[before.key] = seen.path
            else:
                waiting[seen.digest].append(seen.path)
        for key, seen in self._before.items():
            if key not in self.paths and (same := waiting[seen.digest]):
                self.paths[key] = max(same, key=lambda path: _nearness(seen.path, path))
                same.remove(self.paths[key])

    def _overlaps(self, keys: Collection[str], common: set[int]) -> Iterator[tuple[Seen, str, Overlap]]:
        """Each changed article's path, with the few of these earlier ones that share most with it."""
        holders: dict[int, list[str]] = defaultdict(list)
        for key in keys:
            for run in self._before[key].runs.tolist():
                if run not in common:
                    holders[run].append(key)
        for path, runs in self._changed_runs.items() if holders else ():
            checkpoint()
            shared = Counter(key for run in runs.tolist() for key in holders.get(run, ()))
            for key, _ in shared.most_common(_COMPARED):
                yield self._before[key], path, overlap_of(self._before[key].runs, runs, common)

    def _runs_of(self, keys: Iterable[str]) -> Counter[int]:
        return Counter(run for key in keys for run in self._before[key].runs.tolist())

    def _pair_edited(self) -> None:
        lost = [key for key in self._before if key not in self.paths]
        if not lost or not self._changed:
            return
        common = {run for run, count in self._runs_of(self._before).items() if count > _VERSIONS}
        alike = [
            (overlap.likeness, _nearness(seen.path, path), seen.key, path)
            for seen, path, overlap in self._overlaps(lost, common)
            if overlap.contained >= _SAME
        ]
        taken = set(self.paths.values())
        for *_, key, path in sorted(alike, reverse=True):
            if key not in self.paths and path not in taken:
                self.paths[key] = path
                taken.add(path)

    @cached_property
    def _new(self) -> set[str]:
        """The articles that have no earlier self."""
        return {document.path for document in self._changed}.difference(self.paths.values())

    def rewritten(self, key: str) -> str | None:
        """The file of a lost article's name, if it holds something new. A row's number means nothing."""
        path = self._before[key].path
        return path if key not in self.paths and path in self._new and not is_record(path) else None

    def may_hold(self, keys: Collection[str]) -> dict[str, str]:
        """New or changed articles that may hold what these held, with the key of the one that each may hold."""
        if not keys or not self._changed:
            return {}
        doubts = self._in_place_of([key for key in keys if key not in self.paths])
        for seen, path, overlap in self._overlaps(keys, set(self._runs_of(self._before.keys() - keys))):
            may_have_become = seen.key not in self.paths and path in self._new
            if overlap.contained >= (_MAY_BE_THE_SAME if may_have_become else _SAME):
                doubts[path] = seen.key
        return doubts

    def _in_place_of(self, lost: Sequence[str]) -> dict[str, str]:
        """The new articles in the same file as one of these, or between the same rows."""
        present = [key for key, seen in self._before.items() if key == seen.path]
        old_gaps = _gaps(present, self.paths)
        new_gaps = _gaps([seen.path for seen in self._now], {path: path for path in self.paths.values()})
        lost_at = {gap: key for key in lost for gap in old_gaps.get(key, ())}
        lost_files = {self._before[key].path: key for key in lost if not is_record(self._before[key].path)}
        found = {path: lost_at[gap] for path, gaps in new_gaps.items() for gap in sorted(gaps) if gap in lost_at}
        return found | {path: lost_files[file_of(path)] for path in sorted(self._new) if file_of(path) in lost_files}
