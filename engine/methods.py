"""The table of methods. A row here appears in the window, the command line and the evaluation."""

from dataclasses import dataclass

from sumlens.engine.coverage.settings import SETTINGS
from sumlens.engine.scoring.chance import CHANCE
from sumlens.engine.scoring.focus import FOCUS
from sumlens.engine.scoring.lexrank import lexrank
from sumlens.engine.scoring.parts import Context, Part, Scorer
from sumlens.engine.scoring.position import POSITION
from sumlens.engine.scoring.srlsum import SRLSUM
from sumlens.engine.scoring.words import CENTROID, TERM_FREQUENCY
from sumlens.engine.selection.ranking import MEAD, SRLSUM_SELECTION
from sumlens.engine.selection.selector import Constraints, Selection, Selector
from sumlens.engine.selection.submodular import SUBMODULAR
from sumlens.engine.similarity.kernel import Kernel
from sumlens.engine.similarity.kernels import KERNELS
from sumlens.engine.similarity.needs import Needs
from sumlens.engine.support.settings import Setting


@dataclass(frozen=True)
class Method:
    name: str
    label: str
    description: str
    scorers: tuple[Scorer, ...]
    selector: Selector
    kernel: Kernel | None = None
    takes_focus: bool = True
    missing: bool = False  # it stands in for a saved method that is not installed here

    @property
    def settings(self) -> tuple[Setting, ...]:
        weights = [scorer.weight for scorer in self.scorers if scorer.weight]
        return (*weights, *(setting for scorer in self.scorers for setting in scorer.settings), *self.selector.settings)

    @property
    def scoring_needs(self) -> Needs:
        """What it needs of every sentence, which takes longer the larger the folder is."""
        needs = self.kernel.needs if self.kernel else Needs.NOTHING
        for scorer in self.scorers:
            needs |= scorer.needs
        return needs

    @property
    def needs(self) -> Needs:
        """With a focus, a method that takes one needs the encoder too."""
        return self.scoring_needs | self.selector.needs

    def check_size(self, sentences: int) -> None:
        if self.kernel:
            self.kernel.check_size(sentences)


def stand_in(name: str) -> Method:
    return Method(name, name, "A method that is not installed here.", (), MEAD, missing=True)


def lexrank_with(kernel: Kernel) -> Method:
    """The method that comes with a plug-in's kernel."""
    scorers = (lexrank(kernel), POSITION, FOCUS)
    return Method(kernel.name, f"LexRank {kernel.label}", kernel.description, scorers, MEAD, kernel)


def _coverage(needs: Needs, *, trim: bool) -> Selector:
    def select(context: Context, constraints: Constraints, parts: tuple[Part, ...]) -> Selection:
        from sumlens.engine.coverage.method import coverage

        return coverage(trim=trim).select(context, constraints, parts)

    return Selector(select, SETTINGS, needs)


def _lexrank(name: str, label: str, description: str, kernel: str, *more: Scorer) -> Method:
    return Method(name, label, description, (lexrank(KERNELS[kernel]), *more, POSITION, FOCUS), MEAD, KERNELS[kernel])


_TABLE = (
    Method("coverage", "Coverage", "Whole sentences that together cover what a person would mention.",
           (), _coverage(Needs.ENCODER, trim=False)),
    Method("coverage-trim", "Coverage Trim", "As Coverage, dropping side remarks to make room for more.",
           (), _coverage(Needs.ENCODER | Needs.TREES | Needs.ROLES, trim=True)),
    Method("srlsum", "SrlSum", "Sentences that hold the most repeated who, what, when and where.",
           (SRLSUM, FOCUS), SRLSUM_SELECTION),
    Method("term", "Term frequency", "Sentences that hold the most repeated single words.",
           (TERM_FREQUENCY, FOCUS), SRLSUM_SELECTION),
    Method("centroid", "Centroid", "Early sentences that hold the articles' most typical words.",
           (CENTROID, POSITION, FOCUS), MEAD),
    Method("centroid-srl", "Centroid + SrlSum", "Centroid, with SrlSum's repeated phrases added.",
           (CENTROID, SRLSUM, POSITION, FOCUS), MEAD),
    _lexrank("lexrank", "LexRank", "Early sentences that share words with many others.", "cosine"),
    _lexrank("lexrank-srl", "LexRank + SrlSum", "LexRank, with SrlSum's repeated phrases added.", "cosine", SRLSUM),
    _lexrank("sabk", "LexRank SABK", "LexRank, where a shared word counts more if it plays the same part.", "sabk"),
    _lexrank("tabk", "LexRank TABK", "As SABK, with rare words counting for more.", "tabk"),
    _lexrank("msk", "LexRank MSK", "As TABK, with a reward for whole shared branches of the tree.", "msk"),
    _lexrank("ck", "LexRank CK", "LexRank on shared words, grammar and branches: TABK and MSK mixed.", "ck"),
    _lexrank("dtk", "LexRank DTK", "LexRank on trees of the same shape, whatever their relations.", "dtk"),
    _lexrank("trigram", "LexRank Trigram", "LexRank on similar three-word pieces of the tree.", "trigram"),
    _lexrank("meaning", "LexRank Meaning", "LexRank on words that mean the same, even if they differ.", "meaning"),
    Method("submodular", "Submodular", "Sentences that together resemble all the rest, from varied topics.",
           (FOCUS,), SUBMODULAR),
    Method("lead", "Lead", "The articles' opening sentences: a baseline.", (POSITION,), MEAD, takes_focus=False),
    Method("random", "Random", "Sentences drawn by lot: a baseline.", (CHANCE,), MEAD, takes_focus=False),
)  # fmt: skip

METHODS = {method.name: method for method in _TABLE}
DEFAULT_METHOD = _TABLE[0].name
