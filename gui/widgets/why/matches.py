"""Which word matched which, for an answer or a checked sentence."""

from functools import partial
from html import escape

from sumlens.engine.meaning.check import CAVEAT, Claim, Support
from sumlens.engine.scoring.focus import evidence_for
from sumlens.engine.summaries.given import CheckedSummary
from sumlens.gui.model.answers import Found
from sumlens.gui.model.state import State
from sumlens.gui.theme import theme
from sumlens.gui.widgets.common.badges import badge_html
from sumlens.gui.widgets.common.marks import doubted, marked, marked_claim, matching, spans_of
from sumlens.gui.widgets.common.page import Page, number_row
from sumlens.gui.widgets.why.pieces import TABLE, article_of, bar, in_html, panel, small_print


def answer_page(state: State, page: Page, found: Found, rank: int) -> str:
    assert state.corpus is not None
    answer = found.answers[rank - 1]
    source = page.link(article_of(state, answer.index), state.selected.source_wanted.emit)
    rows = "".join(
        number_row(in_html(item.says, partial(badge_html, state)), f'<span class="soft">{item.value:.3f}</span>')
        for item in evidence_for(answer)
    )
    verdict = f"<b>Match {rank} of {len(found.answers)}.</b> {matching('Shaded')} words match your question's."
    return (
        f"<div>{marked(state.corpus.texts[answer.index], answer.spans)}</div>{small_print(source, 5)}"
        f"{panel(verdict, theme().accent)}"
        f"{TABLE.format(0, 12)}{number_row('<b>Score</b>', f'<b>{answer.score:.3f}</b>')}</table>"
        f"{bar([(answer.score, theme().match)], max(1, found.answers[0].score))}"
        f"{small_print('The sum of the rows below. A very close match has about 1, and your exact words add more.')}"
        f"{TABLE.format(2, 2)}{rows}</table>"
    )


def _source(state: State, page: Page, summary: CheckedSummary, claim: Claim, source: Support) -> str:
    differing = spans_of(doubt.theirs for doubt in claim.doubts if doubt.theirs and doubt.source == source.index)
    text = marked(summary.corpus.texts[source.index], spans_of(pair.found for pair in source.pairs), differing)
    title = page.link(article_of(state, source.index, 60), partial(state.selected.show_source, source.index))
    pairs = "".join(
        number_row(escape(f"“{pair.asked.text}” matches “{pair.found.text}”"), f"{pair.likeness:.2f}")
        for pair in source.pairs
        if pair.asked.stem != pair.found.stem
    )
    return (
        f"{TABLE.format(0, 14)}{number_row(f'<small>{title}</small>', f'<b>{source.score:.2f}</b>')}</table>"
        f'{bar([(source.score, theme().match)], 1)}<div style="margin-top:4px">{text}</div>'
        + (f'<div class="soft">{TABLE.format(1, 2)}{pairs}</table></div>' if pairs else "")
    )


def claim_page(state: State, page: Page, summary: CheckedSummary, claim: Claim) -> str:
    text = f"<div>{marked_claim(claim)}</div>"
    if summary.why_unchecked:
        return text + small_print("It has not been checked. Its column says why.", 10)
    if warnings := summary.warnings(claim):
        verdict = panel("<br>".join(f"⚠ {escape(each)}" for each in warnings), theme().doubt)
    else:
        verdict = panel("These are the closest sentences. Whether they say the same has not been judged.", theme().soft)
    legend = (
        f"{matching('Shaded')} words are alike. {doubted('Underlined')} words differ, or are in no article. "
        "Each number is a likeness, from 0 to 1."
    )
    sources = "".join(_source(state, page, summary, claim, source) for source in claim.sources)
    return text + verdict + small_print(escape(CAVEAT), 5) + sources + (small_print(legend, 14) if sources else "")
