"""The articles as they were read, and the heavy results that every choice among them shares."""

import threading
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cache, cached_property, partial
from weakref import WeakValueDictionary

from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.library import Library, analyse_folder
from sumlens.engine.reading import document as reading
from sumlens.engine.stories.story import Story, stories, with_copies
from sumlens.engine.support.progress import Progress, reporting_to
from sumlens.engine.support.threads import one_thread
from sumlens.engine.workspace.choices import Workspace
from sumlens.engine.workspace.following import Carried, carried_over


class Articles:
    """`why_unsaveable` is set where a workspace's paths would not lead back to just these articles."""

    def __init__(self, read: reading.Folder, analyser: Analyser, progress: Progress, why_unsaveable: str = "") -> None:
        self.read = read
        self.analyser = analyser
        self.progress = progress
        self.why_unsaveable = why_unsaveable
        self._corpora: WeakValueDictionary[frozenset[str], Corpus] = WeakValueDictionary()
        self._latest: Corpus | None = None  # it outlives a Folder that a script replaces with the next
        self._lock = threading.Lock()

    @cached_property
    def library(self) -> Library:
        with one_thread():
            return analyse_folder(self.read, self.analyser, progress=self.progress)

    @cached_property
    def stories(self) -> tuple[Story, ...]:
        """Before any regrouping. Every article is in one, even if left out, so that unticking regroups nothing."""
        with reporting_to(self.progress, "Finding stories"):
            return with_copies(stories(self.corpus(frozenset())), self.library)

    @cached_property
    def carry_over(self) -> Callable[[Workspace], Carried]:
        """It remembers its results, so that a worker can find them for the window's thread."""
        return cache(partial(carried_over, library=self.library))

    def corpus(self, left_out: frozenset[str]) -> Corpus:
        """The same one, with all that it remembers, for as long as anything uses it."""
        with self._lock:
            if (corpus := self._corpora.get(left_out)) is None:
                corpus = self._corpora[left_out] = self.library.corpus(left_out)
            self._latest = corpus
            return corpus

    def only(self, paths: Collection[str], why_unsaveable: str) -> "Articles":
        """Some of them, which keep their sentences and parses."""
        others = {document.path for document in self.read.documents}.difference(paths)
        library = replace(self.library.included(others), skipped=())
        read = replace(self.read, documents=library.documents, skipped=())
        some = Articles(read, self.analyser, self.progress, why_unsaveable)
        some.library = library
        return some
