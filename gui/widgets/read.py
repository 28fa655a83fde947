"""Read: the selected sentence in its article, shaded by score."""

from collections import defaultdict
from functools import partial
from html import escape
from itertools import groupby

from sumlens.engine.language.sections import Section, end_of_body, sections_of
from sumlens.engine.summaries.summary import Summary
from sumlens.gui.model.state import State
from sumlens.gui.theme import letter, theme, tint
from sumlens.gui.widgets.common.basics import column, label
from sumlens.gui.widgets.common.page import Page
from sumlens.gui.widgets.common.view import View

_REACH = 150  # sentences shown on each side, so that a book opens as fast as an article


def _heading(section: Section) -> str:
    """Not bold, since here that means chosen."""
    size = "x-large" if section.level == 1 else "large"
    return f'<p class="soft" style="font-size:{size}; margin-top:18px; margin-bottom:0">{escape(section.title)}</p>'


class ReadView(View):
    def __init__(self, state: State) -> None:
        super().__init__(state, "Read", state.results_changed, state.selected.changed)
        self.page, self._legend = Page("Article"), label(soft=True, scale=0.88, wrap=True)
        self.page.document().setDocumentMargin(20)
        column(self.page, self._legend, parent=self, spacing=4)
        self._first: int | None = None
        self._clicked: int | None = None

    def _select(self, index: int) -> None:
        self._clicked = index
        self.state.selected.select(index)

    def _sentence(self, index: int, summary: Summary | None) -> str:
        assert self.state.corpus is not None
        text, colours = escape(self.state.corpus.texts[index]), theme()
        # By rank, since scores bunch up differently under each method.
        strength = 0.45 * (1 - (summary.ranks[index] - 1) / len(summary.ranks)) ** 4 if summary else 0
        style = f"color:{colours.text}; background-color:{tint(colours.mark, strength)};"
        tag = ""
        if not self.state.corpus.main_text[index]:
            style = f"color:{colours.soft};"
            tag = f'<span class="soft" style="font-size:small"><i>[{self.state.corpus.kind(index)}]</i></span>&nbsp;'
        if index == self.state.selected.sentence:
            style = f"color:{colours.text}; background-color:{colours.selected};"
            text = f'<a name="here"></a><u>{text}</u>'
        text = f"<b>{text}</b>" if summary and index in summary.chosen else text
        return tag + self.page.link(text, partial(self._select, index), style)

    def refresh(self) -> None:
        corpus, index, summary = self.state.corpus, self.state.selected.sentence, self.state.summary
        if corpus is None or index is None:
            self.page.present('<p class="soft">Select a sentence or an article to read it here.</p>')
            return
        document = corpus.documents[corpus.document[index]]
        start, stop = corpus.starts[corpus.document[index] :][:2].tolist()
        first, last = max(start, index - _REACH), min(stop, index + _REACH)
        facts = [f"Article {letter(self.state.article_number(index))}", document.path, str(document.date or "")]
        facts += [document.outlet or "", document.author or "", document.dateline.rstrip(" -–—_:/"), document.url or ""]
        html = [f'<h3>{escape(document.title)}</h3><p class="soft">{escape(" · ".join(filter(None, facts)))}</p>']
        if first > start:
            html.append(f"<p>{self.page.link('Earlier…', partial(self.state.selected.select, first))}</p>")
        headings: defaultdict[int, list[Section]] = defaultdict(list)
        split = corpus.splits[corpus.document[index]]
        for section in sections_of(document, split):
            headings[start + section.start].append(section)
        body = end_of_body(document, split)
        if start + body < stop:
            headings[start + body].append(Section("Set aside", 1, body, stop - start))
        for _, sentences in groupby(range(first, last), key=lambda each: corpus.paragraph[each]):
            run = list(sentences)
            html.extend(map(_heading, headings[run[0]]))
            html.append(f'<p style="line-height:130%">{" ".join(self._sentence(each, summary) for each in run)}</p>')
        html.extend(map(_heading, headings[last] if last == stop else ()))
        if last < stop:
            html.append(f"<p>{self.page.link('Later…', partial(self.state.selected.select, last))}</p>")
        stay = self._clicked == index and self._first == first
        self.page.present("".join(html), keep_place=stay)
        if not stay:
            self.page.scrollToAnchor("here")
            bar = self.page.verticalScrollBar()
            bar.setValue(
                bar.value() - (0 if bar.value() == bar.maximum() and index > start + 2 else self.page.height() // 3)
            )
        self._first = first
        shading = f"Stronger shading ranks higher under {summary.variant.label}. Bold is chosen. " if summary else ""
        grey = (
            ""
            if corpus.main_text[first:last].all()
            else "Grey is not main text: pin a sentence to use it all the same. "
        )
        self._legend.setText(f"{shading}{grey}Click any sentence to see why.")
