"""Opening articles, and summarising them."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from sumlens.api.arguments import PathLike, budget_of, count_of, format_of, path_of, several, text_of
from sumlens.api.documents import Document
from sumlens.api.method_names import variants_of
from sumlens.api.summaries import Comparison, Summary
from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.cache import Cache
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.library import Library, analyse_folder, read_articles, with_sentences
from sumlens.engine.language.sections import Section, end_of_body, sections_of
from sumlens.engine.language.sentence import Sentence
from sumlens.engine.language.subsets import SomeArticles, withholding
from sumlens.engine.methods import DEFAULT_METHOD
from sumlens.engine.reading import document as reading
from sumlens.engine.reading.folder import read_texts
from sumlens.engine.selection.budget import Budget
from sumlens.engine.stories.story import Story, is_mixed, without, without_sentences
from sumlens.engine.stories.summaries import overview, story_in_brief
from sumlens.engine.summaries import summary as engine
from sumlens.engine.summaries.given import GivenSummary, check_given
from sumlens.engine.summaries.runner import Result, run_methods, too_large
from sumlens.engine.summaries.summary import Steering
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress, reporting_to, silent
from sumlens.engine.support.threads import one_thread
from sumlens.engine.workspace.choices import Mark, Workspace
from sumlens.engine.workspace.file import SUFFIX
from sumlens.engine.workspace.following import STORY_IS_GONE, carried_over
from sumlens.engine.workspace.marks import locate, steering_of, what_changed, with_mark
from sumlens.engine.workspace.opening import keep_learned, open_workspace
from sumlens.engine.workspace.regrouping import for_story, out_of_view, stories_of

if TYPE_CHECKING:  # each job imports its own parts, so that a summary does not wait for them
    from sumlens.api.facts import Facts, Quotes
    from sumlens.api.matches import Check, Matches
    from sumlens.api.stories import Briefing, Stories

Ids = str | Iterable[str]


class Folder:
    """Articles that have been read. They are parsed when something first needs it. Make one with `sumlens.open`."""

    def __init__(self, read: reading.Folder, workspace: Workspace, analyser: Analyser, progress: Progress) -> None:
        self._read, self._analyser, self._progress = read, analyser, progress
        self._saved = workspace
        self._notes: tuple[str, ...] = ()
        self._analysed: Library | None = None
        self.skipped: tuple[reading.Skipped, ...] = read.skipped

    @cached_property
    def documents(self) -> tuple[Document, ...]:
        """Every article, with copies and those that a workspace leaves out."""
        return tuple(
            Document(
                each.path,
                each.title,
                each.date,
                each.outlet,
                each.author,
                each.url,
                each.copy_of,
                partial(self._sentences, number),
                partial(self._sections, number),
            )
            for number, each in enumerate(self._read.documents)
        )

    @property
    def notes(self) -> tuple[str, ...]:
        """What has changed since the workspace was saved."""
        return (*self._notes, *what_changed(self._saved, self._library()))

    def summarize(
        self,
        method: str | None = None,
        *,
        words: int | None = None,
        sentences: int | None = None,
        bytes: int | None = None,
        query: str | None = None,
        pin: Ids = (),
        exclude: Ids = (),
    ) -> Summary:
        """One method's summary, as in "ck" or "ck:theta=4". What is not given is the workspace's, or the default."""
        variant = self._variant(method)
        budget = budget_of(self._workspace.budget, words=words, sentences=sentences, bytes=bytes)
        return self._run([variant], budget, query, pin, exclude, unnamed=method is None)[variant.name]

    def compare(
        self,
        methods: str | Iterable[str] | None = None,
        *,
        words: int | None = None,
        sentences: int | None = None,
        bytes: int | None = None,
        query: str | None = None,
        pin: Ids = (),
        exclude: Ids = (),
    ) -> Comparison:
        """As `summarize`, for several methods, "all", or the workspace's columns. It fails only if every one does."""
        variants = self._columns() if methods is None else variants_of(methods)
        budget = budget_of(self._workspace.budget, words=words, sentences=sentences, bytes=bytes)
        given = self._workspace.checked if methods is None else ()
        return self._run(variants, budget, query, pin, exclude, given, unnamed=methods is None)

    def find(self, question: str, *, top: int = 5) -> Matches:
        """The sentences closest to a question. There are none if nothing comes close."""
        from sumlens.api.matches import Matches
        from sumlens.engine.export.answers import Answers
        from sumlens.engine.meaning.find import search_for
        from sumlens.engine.meaning.index import meaning_index
        from sumlens.engine.meaning.texts import check_question

        question, top = check_question(text_of(question, "The question")), count_of(top, "top")
        with one_thread(), reporting_to(self._progress, "Searching"):
            search = self._quotable.memo(search_for, self._quotable.memo(meaning_index), question)
            return Matches(Answers(self._quotable, question, search.answers(top), search.why_none))

    def check(self, summary: str) -> Check:
        """The articles' closest sentences to each of any summary's, and the words in which they differ."""
        from sumlens.api.matches import Check
        from sumlens.engine.meaning.check import check
        from sumlens.engine.meaning.index import meaning_index
        from sumlens.engine.meaning.texts import sentences_to_check

        sentences_to_check(text_of(summary, "The summary"))  # before any slow work
        with one_thread(), reporting_to(self._progress, "Checking"):
            return Check(self._quotable, check(self._quotable.memo(meaning_index), summary))

    @property
    def facts(self) -> Facts:
        """Sentences grouped by their closest matches in other articles, with their outlets and dates."""
        return copy(self._facts)

    @property
    def quotes(self) -> Quotes:
        """Each sentence with a quotation or reported speech, and its speaker if that is sure."""
        return copy(self._quotes)

    @property
    def stories(self) -> Stories[Folder]:
        """The articles that report the same events, as the workspace regroups them. It needs no parse."""
        return copy(self._listed_stories)

    @cached_property
    def _facts(self) -> Facts:
        from sumlens.api.facts import Facts
        from sumlens.engine.facts.rows import facts

        with one_thread(), reporting_to(self._progress, "Finding facts"):
            found = self._quotable.memo(facts)
        return Facts(self._quotable, found, found.rows)

    @cached_property
    def _quotes(self) -> Quotes:
        from sumlens.api.facts import Quotes
        from sumlens.engine.facts.voices import quotes

        with one_thread(), reporting_to(self._progress, "Finding speakers"):
            return Quotes(self._quotable, self._quotable.memo(quotes))

    @cached_property
    def _listed_stories(self) -> Stories[Folder]:
        from sumlens.api.stories import Stories

        excluded = self._corpus.indices_of(self._excluded)
        return Stories(without_sentences(self._stories, self._corpus, excluded), self._open_story, self._story_summary)

    def briefing(
        self,
        method: str | None = None,
        *,
        words: int | None = None,
        sentences: int | None = None,
        bytes: int | None = None,
        query: str | None = None,
        pin: Ids = (),
        exclude: Ids = (),
        title: str = "",
        timeline: bool = False,
        figures: bool = False,
    ) -> Briefing:
        """As `summarize`, with citations, to `save`. A mixed folder with no focus gets a section for each story."""
        from sumlens.api.stories import Briefing
        from sumlens.engine.export.briefing_draft import Contents, briefing

        variant = self._variant(method)
        budget = budget_of(self._workspace.budget, words=words, sentences=sentences, bytes=bytes)
        contents = Contents(text_of(title, "The title"), timeline, figures)
        steering, found = self._steering(budget, query, pin, exclude), self._stories
        with one_thread(), reporting_to(self._progress, "Writing the briefing"):
            return Briefing(briefing(self._corpus, found, variant, steering, contents), self._workspace.paths)

    def annotate(self, format: str = "json") -> str:
        """Every sentence's tree and roles, as `sumlens annotate` prints them: json or conllu."""
        from sumlens.engine.export import parses

        write = format_of(format, parses.FORMATS)
        with one_thread():
            return write(self._library().included(self._workspace.left_out), self._excluded, self._progress)

    def __repr__(self) -> str:
        return f"<Folder {self._read.root}: {len(self._read.documents):,} read, {len(self.skipped):,} skipped>"

    def _carry_over(self, file: Path) -> None:
        """From the articles as they were when the workspace was saved."""
        if (stored := self._saved).keys:
            self._saved, notes = carried_over(stored, self._library())
            self._notes = (*notes, *keep_learned(file, stored, self._saved, self._read.root))

    def _library(self) -> Library:
        if self._analysed is None:
            with one_thread():
                self._analysed = analyse_folder(self._read, self._analyser, progress=self._progress)
        return self._analysed

    @cached_property
    def _workspace(self) -> Workspace:
        """If it is narrowed to one story, the other stories' articles are left out."""
        if not self._saved.story:
            return self._saved
        if self._saved.story_is_gone:  # an account of the other stories would pass for the one that was asked for
            raise SumLensError(f"{STORY_IS_GONE} Put them back, or choose another story in the window.")
        return replace(self._saved, left_out=tuple(sorted(out_of_view(self._saved, self._every_story))))

    @cached_property
    def _corpus(self) -> Corpus:
        return self._library().corpus(set(self._workspace.left_out))

    @cached_property
    def _excluded(self) -> tuple[str, ...]:
        return steering_of(self._workspace, self._library()).excluded

    @cached_property
    def _quotable(self) -> Corpus:
        return withholding(self._corpus, self._excluded)

    @cached_property
    def _every_story(self) -> tuple[Story, ...]:
        whole = None if self._saved.left_out or self._saved.story else self._corpus
        with reporting_to(self._progress, "Finding stories"):
            return stories_of(self._library(), self._saved, whole)

    @cached_property
    def _stories(self) -> tuple[Story, ...]:
        return without(self._every_story, self._workspace.left_out)

    def _open_story(self, story: Story) -> Folder:
        others = {document.path for document in self._read.documents}.difference(story.paths)
        library = replace(self._library().included(others), skipped=())
        read = replace(self._read, documents=library.documents, skipped=())
        folder = Folder(read, for_story(self._saved, story, library), self._analyser, self._progress)
        folder._analysed = library
        return folder

    def _story_summary(self, story: Story, budget: Budget) -> engine.Summary | None:
        steering = replace(self._steering(budget, "", (), ()), pinned=())  # a pin could outgrow so short a summary
        with one_thread(), reporting_to(self._progress, "Summarising"):
            return story_in_brief(SomeArticles(self._corpus, story.paths), Variant.of(DEFAULT_METHOD), steering)

    def _sections(self, number: int) -> tuple[Section, ...]:
        library = self._library()
        return sections_of(library.documents[number], library.splits[number])

    def _sentences(self, number: int) -> tuple[tuple[Sentence, ...], tuple[Sentence, ...]]:
        """The body's, and those that the reader set aside."""
        library = self._library()
        with one_thread():
            library.parse(self._progress)
        sentences = library.sentences(number)
        end = end_of_body(library.documents[number], library.splits[number])
        return sentences[:end], sentences[end:]

    def _columns(self) -> list[Variant]:
        return list(dict.fromkeys(self._workspace.columns)) or [Variant.of(DEFAULT_METHOD)]

    def _variant(self, method: str | None) -> Variant:
        return self._columns()[0] if method is None else Variant.parse(text_of(method, "A method's name"))

    def _steering(self, budget: Budget, query: str | None, pin: Ids, exclude: Ids) -> Steering:
        pinned, excluded = ([text_of(each, "A sentence's id") for each in several(ids)] for ids in (pin, exclude))
        if both := set(pinned) & set(excluded):
            raise SumLensError(f"{min(both)} is both pinned and excluded.")
        library, workspace = self._library(), self._workspace
        for sentence_id in excluded:
            workspace = with_mark(workspace, library, self._mark(sentence_id), "excluded")
        pins = tuple(map(self._mark, pinned))  # a pin outranks the exclusion of its twin, and does not undo it
        query = workspace.query if query is None else text_of(query, "The query")
        return steering_of(replace(workspace, budget=budget, query=query, pinned=(*workspace.pinned, *pins)), library)

    def _mark(self, sentence_id: str) -> Mark:
        """The id of a copy's sentence stands for the same one in the version that counts."""
        library, (path, _, number) = self._library(), sentence_id.rpartition(":")
        for document, split in zip(library.documents, library.splits):
            if document.path == path and number.isdecimal() and 0 < int(number) <= len(split.texts):
                found = locate(Mark(path, int(number), split.texts[int(number) - 1]), library, self._workspace.left_out)
                sentence_id = found[0].id if found else sentence_id
        return Mark.on(self._corpus, library.index_in(self._corpus, sentence_id))

    def _run(
        self,
        variants: list[Variant],
        budget: Budget,
        query: str | None,
        pin: Ids,
        exclude: Ids,
        given: Sequence[GivenSummary] = (),
        *,
        unnamed: bool = False,
    ) -> Comparison:
        """Where the method is `unnamed`, and nothing else is asked for, a mixed folder gets an overview."""
        left_out = set(self._workspace.left_out)
        included = [document for document in self._read.documents if document.path not in left_out]
        results: dict[Variant, Result] = dict(too_large(included, variants))
        if accepted := [variant for variant in variants if variant not in results]:
            steering = self._steering(budget, query, pin, exclude)
            is_default = unnamed and not self._workspace.columns and not steering.query.strip()
            with one_thread(), reporting_to(self._progress, "Summarising"):
                if is_default and is_mixed(self._stories):
                    results[accepted[0]] = overview(self._corpus, self._stories, accepted[0], steering)
                else:
                    results.update(run_methods(self._corpus, accepted, steering, self._progress, together=True))
        errors = [error for variant in variants if isinstance(error := results[variant], SumLensError)]
        if len(errors) == len(variants):
            raise errors[0]
        with one_thread(), reporting_to(self._progress, "Checking"):
            checked = [check_given(withholding(self._corpus, steering.excluded), each) for each in given]
        in_order = {variant: results[variant] for variant in variants}
        return Comparison(self._library(), self._workspace.left_out, in_order, checked)


def _analyser(model: PathLike | None, cache: bool) -> Analyser:
    return Analyser(str(path_of(model)) if model else None, Cache() if cache else None)


def open(
    paths: PathLike | Iterable[PathLike],
    *,
    model: PathLike | None = None,
    cache: bool = True,
    without: PathLike | Iterable[PathLike] = (),
    progress: Progress = silent,
) -> Folder:
    """Read a file, a folder, a list of them, or a saved workspace. `progress` is called with (stage, done, total)."""
    given = tuple(map(path_of, several(paths)))
    if not given:
        raise SumLensError("Give at least one path.")
    saved = [path for path in given if path.suffix.lower() == SUFFIX and not os.path.isdir(path)]
    if saved and len(given) > 1:
        raise SumLensError(f"{saved[0]} is a workspace, so give it alone.")
    workspace = open_workspace(saved[0]) if saved else Workspace(given)
    analyser = _analyser(model, cache)
    unwanted = [*map(path_of, several(without))]
    read = read_articles(workspace.paths, progress, unwanted, analyser.cache, may_lack_some=bool(saved))
    folder = Folder(read, workspace, analyser, progress)
    if saved:
        folder._carry_over(saved[0])
    return folder


def from_texts(
    texts: Iterable[str] | Mapping[str, str],
    *,
    model: PathLike | None = None,
    cache: bool = True,
    progress: Progress = silent,
) -> Folder:
    """Each text is an article, read as a text file is. Its path is its key, or text-1, text-2 and so on."""
    if hasattr(texts, "columns"):  # to go through a DataFrame is to go through its column names
        raise SumLensError('from_texts takes texts, not a table: give one column, such as frame["text"].')
    if not isinstance(texts, Mapping):
        texts = {f"text-{number}": text for number, text in enumerate(several(texts), 1)}
    # Half of a surrogate pair, as cut-off JSON leaves, cannot be stored or printed.
    named = {str(name): text_of(text, str(name)).encode(errors="replace").decode() for name, text in texts.items()}
    return Folder(with_sentences(read_texts(named, progress), progress), Workspace(), _analyser(model, cache), progress)
