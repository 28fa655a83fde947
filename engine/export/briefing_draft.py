"""What goes into a briefing. It holds nothing from an article that is left out, and no excluded sentence."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from sumlens.engine.export.briefing import (
    MARK,
    Block,
    Briefing,
    Cited,
    Entries,
    Heading,
    Prose,
    Remark,
    Source,
    one_line,
)
from sumlens.engine.export.facts import NO_FIGURES_FLAGGED, figure_text
from sumlens.engine.export.stories import about
from sumlens.engine.facts.report_dates import date_to_show, outlet_and_date, report_date
from sumlens.engine.facts.rows import Fact, facts, timeline
from sumlens.engine.language.annotation.periods import Period
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.subsets import SomeArticles
from sumlens.engine.reading.document import Document
from sumlens.engine.stories.story import Story, is_mixed, without, without_sentences
from sumlens.engine.stories.summaries import story_summary, summary_of
from sumlens.engine.summaries.summary import Steering, Summary
from sumlens.engine.summaries.variant import Variant

_MOST_SECTIONS = 30
_MOST_EVENTS, _MOST_DIFFERENCES, _MOST_CITED = 10, 6, 3
_FOR_AN_OPENING, _FOR_THE_SUMMARY = 3, 2  # as many more articles reporting it
_PARAGRAPH_WORDS = 90
_SHORT_NAME = 30  # characters


@dataclass(frozen=True)
class Contents:
    title: str = ""  # in place of the story's own
    timeline: bool = False
    figures: bool = False


def _day(document: Document) -> str:
    return Period.of(document.date).label if document.date else ""


def _file_names(paths: Collection[str]) -> dict[str, str]:
    """A file's folder is given only where another file has the same name."""
    uses = Counter(PurePath(path).name for path in paths)
    return {path: PurePath(path).name if uses[PurePath(path).name] == 1 else path for path in paths}


def _source(document: Document, headline: str, name: str) -> Source:
    address = document.url or (name if len(name) <= _SHORT_NAME and not document.outlet else "")
    return Source(*map(one_line, (document.outlet or "", headline, _day(document), address)))


def _news_value(corpus: Corpus, fact: Fact, is_in_summary: bool) -> int:
    """0 for background: what one article says in passing, or a few do with no date of its own."""
    is_opening = bool((corpus.position[list(fact.sentences)] == 1).any())
    is_widely_reported = len(fact.articles) > (1 if fact.event else max(1, len(corpus.documents) // 2))
    if not (is_in_summary or is_opening or is_widely_reported):
        return 0
    return len(fact.articles) + _FOR_AN_OPENING * is_opening + _FOR_THE_SUMMARY * is_in_summary + bool(fact.event)


class _Draft:
    """Numbers each source when it is first cited."""

    def __init__(self, found: Sequence[Story], contents: Contents) -> None:
        self._headlines = {article.path: article.title for story in found for article in story.articles}
        self._names = _file_names(self._headlines)
        self._contents = contents
        self._numbers: dict[str, int] = {}
        self._sources: list[Source] = []
        self._notes: list[str] = []
        self.blocks: list[Block] = []

    def _cited(self, corpus: Corpus, text: str, sentences: Iterable[int]) -> Cited:
        documents = [corpus.documents[n] for n in dict.fromkeys(corpus.document[index] for index in sentences)]
        for document in documents[:_MOST_CITED]:
            if document.path not in self._numbers:
                self._sources.append(_source(document, self._headlines[document.path], self._names[document.path]))
                self._numbers[document.path] = len(self._sources)
        return Cited(one_line(text), tuple(sorted(self._numbers[each.path] for each in documents[:_MOST_CITED])))

    def _add_prose(self, summary: Summary) -> None:
        """Where "Monday" could be one of many, a sentence is dated, unless the one before has the same date."""
        corpus, paragraph, last_day = summary.corpus, list[Cited](), ""
        needs_dates = any(date_to_show(corpus, pick.index) for pick in summary.picks)
        for pick in summary.picks:
            if sum(len(each.text.split()) for each in paragraph) > _PARAGRAPH_WORDS:
                self.blocks.append(Prose(tuple(paragraph)))
                paragraph = []
            day = report_date(corpus.documents[corpus.document[pick.index]].date) if needs_dates else ""
            paragraph.append(replace(self._cited(corpus, pick.text, [pick.index]), date="" if day == last_day else day))
            last_day = day
        self.blocks.append(Prose(tuple(paragraph)))

    def _event(self, corpus: Corpus, fact: Fact, excluded: set[int]) -> tuple[str, Cited]:
        assert fact.when
        label = fact.when.label if fact.event else f"Reported {fact.when.label}"
        return label, self._cited(corpus, fact.text, [fact.index, *(i for i in fact.sentences if i not in excluded)])

    def _add_timeline(self, summary: Summary, excluded: set[int], level: int) -> None:
        """The main news: what articles open with, what the summary has, and what many report."""
        corpus, found = summary.corpus, summary.corpus.memo(facts)
        in_summary = found.covered_by(summary.chosen)
        dated = (fact for fact in found.rows if fact.when and fact.index not in excluded)
        values = {fact: value for fact in dated if (value := _news_value(corpus, fact, fact in in_summary))}
        wanted = sorted(values, key=lambda fact: -values[fact])
        if rows := tuple(self._event(corpus, fact, excluded) for fact in timeline(wanted[:_MOST_EVENTS])):
            self.blocks += [Heading("Timeline", level), Entries(rows)]
        else:
            self._notes.append("A story with no dates has no timeline.")

    def _add_figures(self, summary: Summary, excluded: set[int], level: int) -> None:
        """Those in the summary's own sentences first."""
        corpus, found = summary.corpus, summary.corpus.memo(facts)
        disputes = dict.fromkeys([*found.disputes_in(*summary.chosen), *found.disputes])
        allowed = [each for each in disputes if excluded.isdisjoint(figure.index for figure in each.figures)]
        if allowed:
            self.blocks.append(Heading("Figures that differ", level))
        else:
            self._notes.append(NO_FIGURES_FLAGGED)
        for dispute in allowed[:_MOST_DIFFERENCES]:
            rows = []
            for figure in dispute.figures:
                document = corpus.documents[corpus.document[figure.index]]
                source = outlet_and_date(document.outlet, document.date)
                label = figure_text(corpus, figure) + (f" ({source})" if source else "")
                rows.append((one_line(label), self._cited(corpus, corpus.texts[figure.index], [figure.index])))
            self.blocks += [Remark(one_line(dispute.label)), Entries(tuple(rows))]

    def add(self, summary: Summary, level: int) -> None:
        self._add_prose(summary)
        self._notes += summary.notes
        excluded = set(summary.excluded)
        if self._contents.timeline:
            self._add_timeline(summary, excluded, level)
        if self._contents.figures:
            self._add_figures(summary, excluded, level)

    def finished(self, title: str, found: Sequence[Story]) -> Briefing:
        scope = about(Story(tuple(article for story in found for article in story.articles)))
        title, notes = one_line(self._contents.title) or one_line(title), tuple(dict.fromkeys(self._notes))
        return Briefing(title, one_line(f"{MARK} · {scope}"), tuple(self.blocks), tuple(self._sources), notes)


def _within(corpus: Corpus, found: Sequence[Story], steering: Steering) -> tuple[Story, ...]:
    absent = {path for story in found for path in story.paths} - {document.path for document in corpus.documents}
    return without_sentences(without(found, absent), corpus, corpus.indices_of(steering.excluded))


def briefing_of(summary: Summary, found: Sequence[Story], contents: Contents) -> Briefing:
    """One summary as it stands. `found` holds the folder's stories, and may have more articles than it draws on."""
    found = _within(summary.corpus, found, summary.steering)
    draft, question = _Draft(found, contents), summary.steering.query.strip()
    if question:
        draft.blocks.append(Remark(one_line(f"Focus: {question}")))
    draft.add(summary, 1)
    cited = {summary.corpus.documents[number].path for number in summary.corpus.articles_of(list(summary.chosen))}
    main = max(found, key=lambda story: len(cited.intersection(story.paths))) if is_mixed(found) else found[0]
    return draft.finished(main.title, found)


def briefing(
    corpus: Corpus, found: Sequence[Story], variant: Variant, steering: Steering, contents: Contents
) -> Briefing:
    """A mixed folder with no focus gets a section for each story, each of the whole length."""
    found = _within(corpus, found, steering)
    if steering.query.strip() or not is_mixed(found):
        return briefing_of(summary_of(corpus, variant, steering), found, contents)
    pinned = {corpus.documents[n].path for n in corpus.articles_of(corpus.indices_of(steering.pinned))}
    shown = [story for n, story in enumerate(found) if n < _MOST_SECTIONS or pinned.intersection(story.paths)]
    draft, sections = _Draft(found, contents), 0
    for story in shown:
        if summary := story_summary(SomeArticles(corpus, story.paths), variant, steering):
            draft.blocks += [Heading(one_line(story.title), 1), Remark(one_line(about(story)))]
            draft.add(summary, 2)
            sections += 1
    if not sections:  # the error then says why
        return briefing_of(summary_of(corpus, variant, steering), found, contents)
    if sections < len(found):
        draft.blocks.append(Remark(f"This briefing covers {sections} of the {len(found):,} stories."))
    return draft.finished(f"{len(found):,} stories in brief", found)
