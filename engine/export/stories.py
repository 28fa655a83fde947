"""A folder's stories as text or JSON."""

import datetime
from collections.abc import Sequence

from sumlens.engine.export.escaping import to_json
from sumlens.engine.language.annotation.periods import Period
from sumlens.engine.stories.story import Story, is_mixed
from sumlens.engine.summaries.summary import Summary
from sumlens.engine.support.wording import counted

_NAMED = 4  # outlets, or paths
Row = tuple[Story, Summary | None]


def date_range(first: datetime.date, last: datetime.date) -> str:
    """As in "3–9 Mar 2021", with nothing said twice."""
    start, end = Period.of(first).label, Period.of(last).label
    if first == last:
        return end
    if first.year != last.year:
        return f"{start} – {end}"
    return f"{first.day}–{end}" if first.month == last.month else f"{start.rpartition(' ')[0]} – {end}"


def _some(names: Sequence[str]) -> str:
    rest = len(names) - _NAMED
    return ", ".join(names[:_NAMED]) + (f" and {rest:,} more" if rest > 0 else "")


def about(story: Story) -> str:
    """Its size, dates and outlets, in a line."""
    pieces = [counted(story.size, "article"), story.dates and date_range(*story.dates), _some(story.outlets)]
    return " · ".join(filter(None, pieces))


def in_all(found: Sequence[Story]) -> str:
    articles = counted(sum(story.size for story in found), "article")
    return f"{len(found):,} {'story' if len(found) == 1 else 'stories'} in {articles}"


def _text(rows: Sequence[Row]) -> str:
    lines = [in_all([story for story, _ in rows])]
    for number, (story, summary) in enumerate(rows, 1):
        lines += ["", f"{number}. {story.title}", f"   {about(story)}"]
        if summary:
            lines += [f"   {pick.text} [{summary.corpus.id(pick.index)}]" for pick in summary.picks]
        lines.append(f"   In: {_some(story.paths)}")
    return "\n".join(lines) + "\n"


def _fields(story: Story, summary: Summary | None) -> dict[str, object]:
    return {
        "title": story.title,
        "paths": story.paths,
        "outlets": story.outlets,
        "dates": story.dates and [day.isoformat() for day in story.dates],
        "summary": summary and [{"id": summary.corpus.id(pick.index), "text": pick.text} for pick in summary.picks],
    }


def _json(rows: Sequence[Row]) -> str:
    return to_json({"mixed": is_mixed([story for story, _ in rows]), "stories": [_fields(*row) for row in rows]})


FORMATS = {"text": _text, "json": _json}
