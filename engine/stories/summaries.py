"""One story's summary, and a mixed folder's overview: its largest stories' summaries within one length."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.subsets import SomeArticles
from sumlens.engine.scoring.parts import Part, total
from sumlens.engine.selection.budget import Budget
from sumlens.engine.selection.eligibility import eligibility
from sumlens.engine.selection.reasons import Reason, RuledOut
from sumlens.engine.selection.selector import Constraints, Selection
from sumlens.engine.stories.story import Story
from sumlens.engine.summaries.runner import run_methods
from sumlens.engine.summaries.summary import Steering, Summary
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.summaries.widening import widened
from sumlens.engine.support.arrays import best_first
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import current_progress
from sumlens.engine.support.wording import counted

_ROOM_FOR_A_STORY = {"words": 33, "bytes": 220, "sentences": 1}  # a long opening sentence
_LONGEST_PADDING = 10  # words
_NO_ROOM = Reason(RuledOut("the overview has no room for its story, so it was not scored"))


def _check_room(corpus: Corpus, steering: Steering) -> None:
    pinned, excluded = corpus.indices_of(steering.pinned), corpus.indices_of(steering.excluded)
    eligibility(corpus, Constraints(steering.budget, pinned, excluded), ())


def summary_of(corpus: Corpus, variant: Variant, steering: Steering) -> Summary:
    ((_, result),) = run_methods(corpus, [variant], steering, current_progress())
    if isinstance(result, SumLensError):
        raise result
    return result


def story_summary(story: Corpus, variant: Variant, steering: Steering) -> Summary | None:
    """None if every sentence is excluded or too long, which must not cost the other stories theirs."""
    try:
        _check_room(story, steering)
    except SumLensError:
        if story.indices_of(steering.pinned):
            raise
        return None
    return summary_of(story, variant, steering)


def encoder_notes(reasons: Iterable[str]) -> tuple[str, ...]:
    """Said once for many summaries, given each one's `why_no_encoder`."""
    why = next(filter(None, reasons), None)
    return (f"Without the encoder, the summaries may read a little worse. {why}",) if why else ()


def _padding(summary: Summary) -> list[str]:
    """Short sentences from the lower half of the ranking, which were chosen for fitting the last few words."""
    corpus, pinned = summary.corpus, summary.corpus.indices_of(summary.steering.pinned)
    return [
        pick.text
        for pick in summary.picks[1:]
        if corpus.word_counts[pick.index] <= _LONGEST_PADDING
        and summary.ranks[pick.index] > corpus.main_text.sum() / 2
        and pick.index not in pinned
    ]


def story_in_brief(story: Corpus, variant: Variant, steering: Steering) -> Summary | None:
    """As `story_summary`, for a length that nobody asked to have filled."""
    summary, budget = story_summary(story, variant, steering), steering.budget
    if summary is None or budget.unit == "sentences" or not (padding := _padding(summary)):
        return summary
    shorter = replace(budget, limit=budget.length(summary.lines) - int(budget.costs(padding).sum()))
    return story_summary(story, variant, replace(steering, budget=shorter))


def _pinned_room(corpus: Corpus, found: Sequence[Story], steering: Steering) -> list[int]:
    """What each story's pins take."""
    main_text_of = {path: number for number, story in enumerate(found) for path in story.paths}
    room = [0] * len(found)
    for index in corpus.indices_of(steering.pinned):
        path = corpus.documents[corpus.document[index]].path
        room[main_text_of[path]] += int(steering.budget.costs([corpus.texts[index]])[0])
    return room


def _shown(found: Sequence[Story], budget: Budget, pinned_room: Sequence[int]) -> list[int]:
    """Those with pins, and the largest others. Beside two real stories, a lone article is passed over."""
    fewest_articles = 2 if found[1].size > 1 else 1
    pinned = [number for number, room in enumerate(pinned_room) if room]
    others = [n for n, story in enumerate(found) if story.size >= fewest_articles and not pinned_room[n]]
    places = round((budget.room - sum(pinned_room)) / _ROOM_FOR_A_STORY[budget.unit])
    return sorted([*pinned, *others[: max(places, 0 if pinned else 1)]])


def _shares(corpus: Corpus, found: Sequence[Story], variant: Variant, steering: Steering) -> list[Summary]:
    """Each story has an equal share. The smallest goes first, so that what is left over goes to the largest."""
    budget, pinned_room = steering.budget, _pinned_room(corpus, found, steering)
    waiting, summaries = _shown(found, budget, pinned_room), list[Summary]()
    free = budget.room - sum(pinned_room)
    while waiting:
        *waiting, number = waiting
        sharers = 1 + sum(not pinned_room[other] for other in waiting)
        # A story with a pin has had its share, until those without have theirs.
        extra = 0 if pinned_room[number] and sharers > 1 else free // sharers
        share = replace(budget, limit=pinned_room[number] + extra - (budget.room - budget.limit))
        if summary := story_in_brief(
            SomeArticles(corpus, found[number].paths), variant, replace(steering, budget=share)
        ):
            free -= int(budget.costs(summary.lines).sum()) - pinned_room[number]
            summaries.insert(0, summary)
    return summaries


def _joined_part(parts: Sequence[Part]) -> Part:
    """Each sentence is in one story, so at most one of them has anything for it."""
    return replace(
        parts[0], values=total(parts), evidence=lambda index: [item for part in parts for item in part.evidence(index)]
    )


def _joined(corpus: Corpus, summaries: Sequence[Summary]) -> Selection:
    selections, owner = [], np.full(len(corpus), -1)
    parts: dict[str, list[Part]] = {}
    for number, summary in enumerate(summaries):
        assert isinstance(summary.corpus, SomeArticles)
        owner[summary.corpus.indices] = number
        selections.append(widened(summary.selection, summary.corpus, corpus))
        for part in selections[-1].parts:
            parts.setdefault(part.name, []).append(part)

    def reason(index: int) -> Reason:
        return selections[owner[index]].reason(index) if owner[index] >= 0 else _NO_ROOM

    picks = tuple(pick for selection in selections for pick in selection.picks)
    return Selection(picks, tuple(map(_joined_part, parts.values())), reason)


def overview(corpus: Corpus, found: Sequence[Story], variant: Variant, steering: Steering) -> Summary:
    """`found` holds the corpus's two or more stories. Only those that are shown are parsed."""
    _check_room(corpus, steering)
    if not (summaries := _shares(corpus, found, variant, steering)):
        return summary_of(corpus, variant, steering)
    selection = _joined(corpus, summaries)
    shown = "all of them" if len(summaries) == len(found) else f"{len(summaries)} of them, largest first"
    note = (
        f"These {counted(len(corpus.documents), 'article')} hold {len(found):,} stories, so this is an overview of "
        f"{shown}. `sumlens stories` lists them. For one summary of everything, name a method, such as {variant.name}."
    )
    notes = (note, *encoder_notes(summary.selection.why_no_encoder for summary in summaries))
    scores = total(selection.parts)
    return Summary(corpus, variant, steering, selection, notes, scores, np.argsort(best_first(scores)) + 1)
