"""A candidate is a sentence as it might enter a coverage summary: whole, or trimmed in each safe way."""

from dataclasses import dataclass, field

from sumlens.engine.coverage.clarity.faults import fixed_fault
from sumlens.engine.coverage.clarity.introductions import UNJUDGED, Introductions, Reliance
from sumlens.engine.coverage.clarity.model import ClarityModel
from sumlens.engine.coverage.clarity.tolls import TollUpdates, tolls
from sumlens.engine.coverage.clarity.verdicts import Verdicts
from sumlens.engine.coverage.concepts.weights import concepts_of
from sumlens.engine.coverage.statements import (
    OutdatedToll,
)
from sumlens.engine.coverage.trimming.deletions import (
    Deletion,
    combinations_of,
    safe_deletions,
    with_stranded_commas,
    without,
)
from sumlens.engine.coverage.trimming.phrasing import Span, Tree
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.quotes import quoted
from sumlens.engine.language.sentence import Sentence
from sumlens.engine.language.sentences import count_words
from sumlens.engine.scoring.statements import (
    Mention,
)
from sumlens.engine.selection.reasons import (
    Reason,
    RuledOut,
)
from sumlens.engine.selection.selector import Pick
from sumlens.engine.support.arrays import Floats, Ints

_FEWEST_WORDS_LEFT = 7
_MOST_OF_IT = 0.8  # of its tokens: with fewer left, a sentence is less apt to open
_MOST_DOUBT = 0.5  # unclear words to expect


@dataclass(frozen=True, eq=False)
class Candidate:
    pick: Pick
    concepts: Ints  # with repeats
    reliance: Reliance
    gives: frozenset[str]
    tolls: dict[str, int]
    risk: float  # that its deletions do harm
    opens: float  # the chance that it states the main event
    fault: Reason | None

    @property
    def needs(self) -> frozenset[str]:
        return frozenset(self.reliance.needs)


@dataclass(eq=False)
class _Entry:
    sentence: Sentence
    introductions: Introductions
    fault: str | None
    deletions: list[Deletion] | None = None
    candidates: dict[tuple[Deletion, ...], list[Candidate]] = field(default_factory=dict)


class Candidates:
    """Works out a sentence's candidates when first asked, so a large folder pays only for its best sentences."""

    def __init__(self, corpus: Corpus, model: ClarityModel) -> None:
        self._corpus, self._concepts, self._quoted = corpus, corpus.memo(concepts_of), corpus.memo(quoted)
        self.model, self.verdicts, self._updates = model, Verdicts(corpus, model), TollUpdates(corpus)
        self._entries: dict[int, _Entry] = {}

    def _entry(self, index: int) -> _Entry:
        if index not in self._entries:
            sentence, in_quotation = self._corpus.sentence(index), self._quoted[self._corpus.tokens.offsets[index]]
            has_capitals = not self._corpus.lacks_capitals[self._corpus.document[index]]
            self._entries[index] = _Entry(
                sentence,
                Introductions(self._corpus, index, sentence, self.verdicts.of(index)),
                fixed_fault(
                    sentence, in_quotation, speaker_is_known=self.verdicts.speaker_is_known, has_capitals=has_capitals
                ),
            )
        return self._entries[index]

    def _make(self, index: int, deletions: tuple[Deletion, ...]) -> list[Candidate]:
        entry = self._entry(index)
        spans = with_stranded_commas(entry.sentence, [deletion.span for deletion in deletions]) if deletions else []
        sentence, kept = entry.sentence, _kept(len(entry.sentence.tokens), spans)
        pick = Pick(index, *without(sentence, spans)) if spans else Pick(index, sentence.text)
        reliances, given = entry.introductions.reliances(kept), tolls(pick.text)
        clear = [
            reliance for reliance in reliances if reliance.doubt < _MOST_DOUBT or self._corpus.position[index] == 1
        ]
        fault = None
        if entry.fault:
            fault = Reason(RuledOut(entry.fault))
        elif not reliances:
            fault = Reason(RuledOut(f"its “{entry.introductions.pointer(kept)}” points at nothing"))
        elif not clear:
            fault = Reason(RuledOut(f"its “{reliances[0].suspect}” is likely to be unclear away from its article"))
        elif (later := self._updates.later(index, given)) is not None:
            fault = Reason(OutdatedToll(Mention.of(self._corpus, later)))
        concepts, gives = self._concepts.among(index, kept), entry.introductions.gives(kept, pick.text)
        risk = sum(deletion.risk for deletion in deletions)
        # The main event may go with a long deletion.
        opens = self.verdicts.of(index).opens * min(1, len(kept) / len(sentence.tokens) / _MOST_OF_IT) ** 2
        return [
            Candidate(pick, concepts, reliance, gives - reliance.needs.keys(), given, risk, opens, fault)
            for reliance in clear or [UNJUDGED]
        ]

    def _with(self, index: int, deletions: tuple[Deletion, ...]) -> list[Candidate]:
        candidates = self._entry(index).candidates
        if deletions not in candidates:
            candidates[deletions] = self._make(index, deletions)
        return candidates[deletions]

    def whole(self, index: int) -> list[Candidate]:
        """One for each reliance. The first asks least of the other sentences."""
        return self._with(index, ())

    def trimmed(self, index: int, worth: Floats, price: float, choices: int) -> list[Candidate]:
        """Without the phrases that are worth less than `price` a word. `worth` is by concept."""
        entry, offsets = self._entry(index), self._corpus.tokens.offsets
        if entry.fault:
            return []
        if entry.deletions is None:
            tree = Tree(entry.sentence, self._quoted[offsets[index] : offsets[index + 1]].tolist())
            entry.deletions = safe_deletions(tree, self.model, self.verdicts.of(index))
        losses = self._concepts.lost(index, [deletion.span for deletion in entry.deletions], worth)
        whole = self.whole(index)[0]
        toll = None if whole.fault else whole.tolls.get("dead")  # one that still stands is never an aside
        return [
            candidate
            for deletions in combinations_of(entry.deletions, losses / price, choices)
            for candidate in self._with(index, deletions)
            if not candidate.fault and count_words(candidate.pick.text) >= _FEWEST_WORDS_LEFT
            if not candidate.pick.text.endswith("..")  # "in Long Beach, Calif.."
            if toll in (None, candidate.tolls.get("dead"))
        ]


def _kept(size: int, spans: list[Span]) -> list[int]:
    edges = [0, *(edge for span in spans for edge in span), size]
    return [index for start, end in zip(edges[::2], edges[1::2]) for index in range(start, end)]
