"""Everything that a plug-in needs to define a method or a kernel. docs/plugins.md has examples."""

from sumlens.engine.language.sections import sentence_sections
from sumlens.engine.methods import Method
from sumlens.engine.scoring.focus import FOCUS
from sumlens.engine.scoring.lexrank import lexrank
from sumlens.engine.scoring.parts import Context, Evidence, Part, Scorer, weight
from sumlens.engine.scoring.position import POSITION
from sumlens.engine.scoring.srlsum import SRLSUM
from sumlens.engine.scoring.words import CENTROID, TERM_FREQUENCY
from sumlens.engine.selection.ranking import MEAD, SRLSUM_SELECTION
from sumlens.engine.selection.submodular import SUBMODULAR
from sumlens.engine.similarity.features import Family, FeatureMap, feature_kernel
from sumlens.engine.similarity.kernel import Kernel, Match, Matrix
from sumlens.engine.similarity.kernels import KERNELS
from sumlens.engine.similarity.needs import Needs
from sumlens.engine.support.progress import checkpoint
from sumlens.engine.support.settings import Setting

__all__ = [
    "CENTROID",
    "FOCUS",
    "KERNELS",
    "MEAD",
    "POSITION",
    "SRLSUM",
    "SRLSUM_SELECTION",
    "SUBMODULAR",
    "TERM_FREQUENCY",
    "Context",
    "Evidence",
    "Family",
    "FeatureMap",
    "Kernel",
    "Match",
    "Matrix",
    "Method",
    "Needs",
    "Part",
    "Scorer",
    "Setting",
    "checkpoint",
    "feature_kernel",
    "lexrank",
    "sentence_sections",
    "weight",
]
