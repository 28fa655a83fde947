"""What Why's pages are made of."""

import textwrap
from collections.abc import Callable, Mapping, Sequence
from html import escape
from itertools import pairwise

from sumlens.engine.scoring.statements import Excerpt, Mention, Statement, pieces
from sumlens.gui.model.state import State
from sumlens.gui.theme import theme, tint
from sumlens.gui.widgets.common.badges import badge_html

LONGEST_EXCERPT = 70  # characters
_DARKEST = 0.34
TABLE = '<table width="100%" cellspacing="0" cellpadding="{}" style="margin-top:{}px">'


def bar(values: list[tuple[float, str]], whole: float) -> str:
    shares = [(round(100 * value / whole), colour) for value, colour in values] if whole > 0 else []
    shares.append((100 - sum(share for share, _ in shares), tint(theme().line, 0.5)))
    cells = (f'<td width="{s}%" bgcolor="{colour}" style="font-size:5px">&nbsp;</td>' for s, colour in shares if s > 0)
    return f"{TABLE.format(0, 3)}<tr>{''.join(cells)}</tr></table>"


def panel(html: str, colour: str) -> str:
    return f'{TABLE.format(7, 8)}<tr><td bgcolor="{tint(colour, 0.16)}">{html}</td></tr></table>'


def small_print(html: str, above: int = 3) -> str:
    return f'<div class="soft" style="font-size:small; margin-top:{above}px">{html}</div>'


def shaded(text: str, weights: Mapping[tuple[int, int], float], deleted: Sequence[tuple[int, int]]) -> str:
    """Each span is darker the more it weighs for its length, and what was trimmed is struck through."""
    density = {(start, end): weight / (end - start) for (start, end), weight in weights.items() if weight > 0}
    html = []
    for start, end in pairwise(sorted({0, len(text), *(edge for span in (*density, *deleted) for edge in span)})):
        piece, own = escape(text[start:end]), sum(value for (a, b), value in density.items() if a <= start < b)
        if any(a <= start < b for a, b in deleted):
            piece = f"<s>{piece}</s>"
        elif own:
            colour = tint(theme().accent, _DARKEST * own / max(density.values()))
            piece = f'<span style="background-color:{colour}">{piece}</span>'
        html.append(piece)
    return "".join(html)


def article_of(state: State, index: int, width: int = 90) -> str:
    assert state.corpus is not None
    title = state.corpus.documents[state.corpus.document[index]].title
    return f"{badge_html(state, index)} {escape(textwrap.shorten(title, width, placeholder='…'))}"


def in_html(says: str | Statement, badge: Callable[[int], str]) -> str:
    html = []
    for piece in pieces(says):
        match piece:
            case Mention(index):
                html.append(badge(index))
            case Excerpt(text):
                html.append(escape(str(Excerpt(textwrap.shorten(text, LONGEST_EXCERPT, placeholder="…")))))
            case _:
                html.append(escape(piece))
    return "".join(html)
