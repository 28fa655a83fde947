"""How matching and doubted words are marked, the same in every view."""

from collections.abc import Iterable
from html import escape

from sumlens.engine.language.words import Word
from sumlens.engine.meaning.check import Claim
from sumlens.engine.meaning.find import Span
from sumlens.gui.theme import theme, tint


def matching(text: str) -> str:
    return f'<span style="background-color:{tint(theme().match, 0.2)}">{escape(text)}</span>'


def doubted(text: str) -> str:
    style = f"color:{theme().doubt}; background-color:{tint(theme().doubt, 0.12)}; font-weight:600"
    return f'<u style="{style}">{escape(text)}</u>'


def warning(text: str) -> str:
    return f'<div style="margin-top:3px; font-size:small; color:{theme().doubt}">⚠ {escape(text)}</div>'


def spans_of(words: Iterable[Word]) -> list[Span]:
    return [(word.start, word.end) for word in words]


def marked(text: str, matches: Iterable[Span], doubts: Iterable[Span] = ()) -> str:
    """A word that is both is marked as doubted."""
    marks = dict.fromkeys(matches, matching) | dict.fromkeys(doubts, doubted)
    pieces, cursor = [], 0
    for (start, end), mark in sorted(marks.items(), key=lambda item: (item[0][0], item[1] is matching)):
        if start >= cursor:
            pieces += [escape(text[cursor:start]), mark(text[start:end])]
            cursor = end
    return "".join(pieces) + escape(text[cursor:])


def marked_claim(claim: Claim) -> str:
    matches = spans_of(pair.asked for source in claim.sources for pair in source.pairs)
    return marked(claim.text, matches, spans_of(doubt.word for doubt in claim.doubts))
