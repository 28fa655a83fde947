"""A pair as a slide."""

import math
from collections.abc import Sequence
from html import escape

from sumlens.engine.language.sentence import Sentence
from sumlens.engine.similarity.comparison import Comparison
from sumlens.engine.similarity.kernel import Kernel
from sumlens.engine.support.settings import Values
from sumlens.gui.theme import theme
from sumlens.gui.widgets.common.slide import Block, Slide
from sumlens.gui.widgets.pair import pages
from sumlens.gui.widgets.pair.trees import PairCanvas, highlights, only_matched
from sumlens.gui.widgets.tree import Highlight, word_centres

_WIDEST_TREE = 1_000  # pixels: a wider one would be too small to read
_MATCHES_SHOWN = 6
_MOST_EXPLAINED = 3  # with more equations, their explanations go in the caption


def _shaded(name: str, tree: Sentence, highlight: Highlight) -> str:
    pieces, cursor = [], 0
    for token in (tree.tokens[word] for word in sorted(highlight.shares)):
        shade = f'<span style="background-color:{theme().selected}">{escape(token.text)}</span>'
        pieces += [escape(tree.text[cursor : token.start]), shade]
        cursor = token.end
    return f"<b>{escape(name)}</b>&nbsp; {''.join(pieces)}{escape(tree.text[cursor:])}"


def pair_slide(
    names: Sequence[str],
    trees: Sequence[Sentence],
    kernel: Kernel,
    settings: Values,
    comparison: Comparison,
    credit: str,
) -> Slide:
    marked, rows = list(zip(trees, highlights(comparison.matches))), list[list[Block]]()
    caption = [kernel.description, pages.scale(kernel, comparison, names)]
    if comparison.matches:
        caption.append("Matching words are shaded, with their share of the similarity, and matching arcs are bold.")
        if max(word_centres(tree)[-1] for tree in trees) > _WIDEST_TREE:
            rows.append([_shaded(name, *each) for name, each in zip(names, marked)])
            marked = [only_matched(*each) for each in marked]
            caption.append("“…” stands for words that match nothing.")
    canvas = PairCanvas()
    canvas.draw(names, marked, math.inf)
    if not (has_room := len(comparison.equations) <= _MOST_EXPLAINED):
        caption += [equation.meaning for equation in comparison.equations]
    if values := ", ".join(f"{each.label.lower()} {settings[each.name]:g}" for each in kernel.settings):
        caption.append(f"Settings: {values}.")
    sources = (equation.source.partition(",")[0] for equation in comparison.equations if equation.source)
    relation = "adapted from" if comparison.departure else "after"
    caption += [f"Equations {relation} {source}." for source in dict.fromkeys(sources)]
    caption += [f"Sentences: {credit}"] if credit else []
    shared = f"<b>What they share</b>{pages.matches_table(comparison, _MATCHES_SHOWN)}"
    rows += [[canvas], [pages.equations(kernel, comparison, explained=has_room), shared]]
    return Slide(f"{names[0]} and {names[1]} under {kernel.label}: {comparison.value:.3f}", rows, " ".join(caption))
