"""Compare as a slide: the columns that are on show."""

from html import escape

from sumlens.engine.support.wording import counted
from sumlens.gui.theme import theme
from sumlens.gui.widgets.column import Column
from sumlens.gui.widgets.common.slide import Slide
from sumlens.gui.widgets.compare import CompareView

_MOST_ABREAST = 4


def _column(column: Column) -> str:
    def small(text: str) -> str:
        return f'<div class="soft" style="font-size:small">{escape(text)}</div>' if text else ""

    cards = "".join(
        f'<tr><td width="3" bgcolor="{theme().accent if card.shared else theme().card}"></td>'
        f'<td style="padding-left:6px">{card.html}</td></tr>'
        '<tr><td colspan="2" style="font-size:8px">&nbsp;</td></tr>'
        for card in column.cards.cards
    )
    return (
        f'<div style="font-size:large"><b>{escape(column.title.text())}</b></div>'
        f"{small(' · '.join(column.footer.text().splitlines()))}{small(column.note.text())}"
        f'<table width="100%" cellspacing="0" style="margin-top:7px">{cards}</table>'
    )


def compare_slide(view: CompareView) -> Slide | None:
    state, columns = view.state, [column for column in (*view.columns, *view.checked) if column.isVisible()]
    if state.corpus is None or not any(column.cards.cards for column in columns):
        return None
    workspace, cards = state.workspace, [card for column in columns for card in column.cards.cards]
    count = f"{len(columns)} summaries" if len(columns) > 1 else "A summary"
    title = f"{count} of {counted(len(state.corpus.documents), 'article')}, in {workspace.budget}"
    caption = [f"Focus: {workspace.query.rstrip('.')}."] if workspace.query else []
    methods = {variant.label: variant.method.description for variant in workspace.columns}
    caption += [f"{name}: {methods[name]}" for column in columns if (name := column.title.text()) in methods]
    caption.append("C4 is article C's fourth sentence.")
    if any(card.shared for card in cards):
        caption.append("A bar marks a sentence that another method chose too.")
    if state.references and view.show_matches.isChecked():
        caption.append("Amber words are in a reference. ROUGE is recall, from 0 to 100.")
    if any(column.isVisible() for column in view.checked):
        caption.append(
            "Violet words are like those of a close sentence, which may say otherwise. Red ones are in doubt."
        )
    blocks, abreast = list(map(_column, columns)), min(len(columns), _MOST_ABREAST)
    blocks += [""] * (-len(blocks) % abreast)
    return Slide(title, [blocks[n : n + abreast] for n in range(0, len(blocks), abreast)], " ".join(caption))
