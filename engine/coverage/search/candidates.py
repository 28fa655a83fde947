"""The forms in which a sentence may enter a coverage summary: whole, or trimmed in each safe way."""

from dataclasses import dataclass, field

from sumlens.engine.coverage.clarity.faults import fixed_fault
from sumlens.engine.coverage.clarity.introductions import UNJUDGED, Footing, Introductions
from sumlens.engine.coverage.clarity.model import ClarityModel
from sumlens.engine.coverage.clarity.tolls import Updates, figures
from sumlens.engine.coverage.clarity.verdicts import Editor
from sumlens.engine.coverage.concepts.weights import concepts_of
from sumlens.engine.coverage.trimming.deletions import Cut, combinations_of, safe_cuts, with_stranded_commas, without
from sumlens.engine.coverage.trimming.phrasing import Span, Tree
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.quotes import quoted
from sumlens.engine.language.sentence import Sentence
from sumlens.engine.language.sentences import count_words
from sumlens.engine.selection.selector import Pick, Reason
from sumlens.engine.support.arrays import Floats, Ints

_FEWEST_WORDS_LEFT = 7
_MOST_OF_IT = 0.8  # of its tokens: with fewer left, a sentence is less apt to open
_MOST_DOUBT = 0.5  # unclear words to expect


@dataclass(frozen=True, eq=False)
class Form:
    pick: Pick
    concepts: Ints  # with repeats
    footing: Footing
    gives: frozenset[str]
    figures: dict[str, int]
    risk: float  # that its deletions do harm
    opens: float  # the chance that it states the main event
    fault: Reason | None

    @property
    def needs(self) -> frozenset[str]:
        return frozenset(self.footing.needs)


@dataclass(eq=False)
class _Entry:
    sentence: Sentence
    introductions: Introductions
    fault: str | None
    cuts: list[Cut] | None = None
    forms: dict[tuple[Cut, ...], list[Form]] = field(default_factory=dict)


class Forms:
    """Works out a sentence's forms when first asked, so a large folder pays only for its best sentences."""

    def __init__(self, corpus: Corpus, model: ClarityModel) -> None:
        self._corpus, self._concepts, self._quoted = corpus, corpus.memo(concepts_of), corpus.memo(quoted)
        self.model, self.editor, self._updates = model, Editor(corpus, model), Updates(corpus)
        self._entries: dict[int, _Entry] = {}

    def _entry(self, index: int) -> _Entry:
        if index not in self._entries:
            sentence, in_quotation = self._corpus.sentence(index), self._quoted[self._corpus.tokens.offsets[index]]
            self._entries[index] = _Entry(
                sentence,
                Introductions(self._corpus, index, sentence, self.editor.verdict(index)),
                fixed_fault(sentence, in_quotation, speaker_is_known=self.editor.speaker_is_known),
            )
        return self._entries[index]

    def _make(self, index: int, cuts: tuple[Cut, ...]) -> list[Form]:
        entry = self._entry(index)
        spans = with_stranded_commas(entry.sentence, [cut.span for cut in cuts]) if cuts else []
        sentence, kept = entry.sentence, _kept(len(entry.sentence.tokens), spans)
        pick = Pick(index, *without(sentence, spans)) if spans else Pick(index, sentence.text)
        footings, given = entry.introductions.footings(kept), figures(pick.text)
        clear = [footing for footing in footings if footing.doubt < _MOST_DOUBT or self._corpus.position[index] == 1]
        fault = Reason(f"Left out: {entry.fault}.") if entry.fault else None
        if not fault and not footings:
            fault = Reason(f"Left out: its “{entry.introductions.pointer(kept)}” points at nothing.")
        if not fault and not clear:
            fault = Reason(f"Left out: its “{footings[0].suspect}” is likely to be unclear away from its article.")
        if not fault and (later := self._updates.later(index, given)) is not None:
            fault = Reason(f"Left out: a later article updates its figure, in {self._corpus.id(later)}.", later)
        concepts, gives = self._concepts.among(index, kept), entry.introductions.gives(kept, pick.text)
        risk = sum(cut.risk for cut in cuts)
        # The main event may go with a long deletion.
        opens = self.editor.verdict(index).opens * min(1, len(kept) / len(sentence.tokens) / _MOST_OF_IT) ** 2
        return [
            Form(pick, concepts, footing, gives - footing.needs.keys(), given, risk, opens, fault)
            for footing in clear or [UNJUDGED]
        ]

    def _with(self, index: int, cuts: tuple[Cut, ...]) -> list[Form]:
        forms = self._entry(index).forms
        if cuts not in forms:
            forms[cuts] = self._make(index, cuts)
        return forms[cuts]

    def whole(self, index: int) -> list[Form]:
        """One for each footing. The first asks least of the other sentences."""
        return self._with(index, ())

    def trimmed(self, index: int, worth: Floats, price: float, choices: int) -> list[Form]:
        """Without the phrases that are worth less than `price` a word. `worth` is by concept."""
        entry, offsets = self._entry(index), self._corpus.tokens.offsets
        if entry.fault:
            return []
        if entry.cuts is None:
            tree = Tree(entry.sentence, self._quoted[offsets[index] : offsets[index + 1]].tolist())
            entry.cuts = safe_cuts(tree, self.model, self.editor.verdict(index))
        losses = self._concepts.lost(index, [cut.span for cut in entry.cuts], worth)
        whole = self.whole(index)[0]
        toll = None if whole.fault else whole.figures.get("dead")  # one that still stands is never an aside
        return [
            form
            for cuts in combinations_of(entry.cuts, losses / price, choices)
            for form in self._with(index, cuts)
            if not form.fault and count_words(form.pick.text) >= _FEWEST_WORDS_LEFT
            if not form.pick.text.endswith("..")  # "in Long Beach, Calif.."
            if toll in (None, form.figures.get("dead"))
        ]


def _kept(size: int, spans: list[Span]) -> list[int]:
    edges = [0, *(edge for span in spans for edge in span), size]
    return [index for start, end in zip(edges[::2], edges[1::2]) for index in range(start, end)]
