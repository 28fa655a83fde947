"""Why as a slide: the same sections as the pane, side by side."""

import re

from sumlens.engine.summaries.summary import Summary
from sumlens.engine.support.wording import counted
from sumlens.gui.widgets.common.slide import Slide

CLAIM_CAPTION = "A sentence of a summary, with the articles' sentences that are most like it."
_OPENER = re.compile(r"(<a [^>]*>)[▸▾] ")  # nothing opens on a slide


def score_caption(summary: Summary) -> str:
    steering, articles = summary.steering, counted(len(summary.corpus.documents), "article")
    focus = f" Focus: {steering.query}" if steering.query else ""
    return (
        f"{summary.variant.label}: {summary.variant.method.description} The summary is of {articles}, in "
        f"{steering.budget}. The score is the sum of its parts, and each part of the rows below it. "
        f"Any shading is darker where words earn more. C4 is article C's fourth sentence.{focus}"
    )


def why_slide(heading: str, subject: str, sections: list[str], caption: str) -> Slide:
    """The longest part has a column to itself, and the rest follow the opening."""
    opening, *parts = (_OPENER.sub(r"\1", section) for section in sections)
    longest = sorted(parts, key=len)[-1:]
    title = f"{heading} {subject}" if heading.endswith(" of") else f"{heading} ({subject})"
    return Slide(title, [["".join([opening, *(part for part in parts if part not in longest)]), *longest]], caption)
