"""Agreement: the words and sentences that each two columns share."""

from html import escape

from PySide6.QtCore import Signal

from sumlens.engine.evaluation.agreement import agreements
from sumlens.engine.summaries.given import CheckedSummary
from sumlens.engine.summaries.summary import Summary
from sumlens.engine.support.wording import counted
from sumlens.gui.model.state import State
from sumlens.gui.theme import theme, tint
from sumlens.gui.widgets.common.basics import column
from sumlens.gui.widgets.common.page import Page
from sumlens.gui.widgets.common.view import View


class AgreementView(View):
    differences_wanted = Signal()

    def __init__(self, state: State) -> None:
        super().__init__(state, "Agreement", state.results_changed, state.edited)
        self.page = Page("Agreement between methods")
        column(self.page, parent=self)

    def refresh(self) -> None:
        summaries: list[Summary | CheckedSummary] = [*self.state.summaries.values(), *self.state.checked]
        if len(summaries) < 2:
            self.page.present('<p class="soft">Compare two or more summaries to see how far they overlap.</p>')
            return
        names = [escape(each.variant.label if isinstance(each, Summary) else each.given.name) for each in summaries]
        roomy = len(summaries) <= 4
        given = " A checked summary counts as choosing its closest sentences." if self.state.workspace.checked else ""
        heads = (name if roomy else number for number, name in enumerate(names, 1))
        rows = ["<td></td>" + "".join(f'<td align="center" class="soft">{head}</td>' for head in heads)]
        for number, line in enumerate(agreements(summaries)):
            cells = [
                f'<td align="center" bgcolor="{tint(theme().accent, 0.55 * cell.words)}"><b>{cell.words:.0%}</b>'
                f" · {counted(cell.sentences, 'sentence') if roomy else cell.sentences}</td>"
                for cell in line
            ]
            cells[number] = '<td align="center" class="soft">–</td>'
            rows.append(f"<td>{'' if roomy else f'{number + 1}. '}{names[number]}</td>{''.join(cells)}")
        more = self.page.link("See how two methods differ", self.differences_wanted.emit)
        self.page.present(
            '<div class="soft">The content words that two summaries share, and the sentences that both chose.'
            f"{given} {more}</div>"
            f'<table width="100%" cellpadding="{6 if roomy else 2}" style="margin-top:6px">'
            f"<tr>{'</tr><tr>'.join(rows)}</tr></table>"
        )
