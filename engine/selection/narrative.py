"""An order that reads naturally: the main event and its article, then by date, and nothing before its introduction."""

from collections.abc import Sequence

from engine.language.corpus import Corpus
from engine.selection.forms import Form
from engine.selection.introductions import straight_after
from engine.selection.order import source_order


def narrative_order(corpus: Corpus, forms: Sequence[Form]) -> list[Form]:
    by_index = {form.pick.index: form for form in forms}
    passages: list[list[Form]] = []  # a sentence that leans on the one before stays with it
    for index in source_order(corpus, list(by_index)):
        if index - 1 in by_index and straight_after(index - 1) in by_index[index].needs:
            passages[-1].append(by_index[index])
        else:
            passages.append([by_index[index]])
    ordered: list[Form] = []
    known: set[str] = set()

    def unmet(passage: list[Form]) -> int:
        return len({thing for form in passage for thing in form.needs}.difference(known, *(f.gives for f in passage)))

    while passages:
        if ordered:
            passage = min(passages, key=unmet)
        else:
            passage = max(passages, key=lambda passage: (not passage[0].needs, passage[0].opens))
            article = corpus.document[passage[0].pick.index]
            passages.sort(key=lambda other: corpus.document[other[0].pick.index] != article)
        passages.remove(passage)
        ordered += passage
        known.update(*(form.gives for form in passage))
    return ordered
