"""What `import sumlens` offers: the engine's results, with sentences named by id."""

from sumlens.api.documents import Document
from sumlens.api.encoder import use_encoder
from sumlens.api.evaluation import Evaluation, evaluate
from sumlens.api.facts import Dispute, Fact, Facts, Figure, Quote, Quotes, Report
from sumlens.api.folder import Folder, from_texts, open
from sumlens.api.matches import Check, CheckedSentence, Match, Matches
from sumlens.api.method_names import load_plugin, methods
from sumlens.api.stories import Briefing, Stories, Story
from sumlens.api.summaries import Comparison, Explanation, Summary, SummarySentence
from sumlens.engine.language.sections import Section
from sumlens.engine.language.sentence import Sentence
from sumlens.engine.overview.periods import Period
from sumlens.engine.support.errors import SumLensError
from sumlens.resources import SAMPLE

__all__ = [
    "SAMPLE",
    "Briefing",
    "Check",
    "CheckedSentence",
    "Comparison",
    "Dispute",
    "Document",
    "Evaluation",
    "Explanation",
    "Fact",
    "Facts",
    "Figure",
    "Folder",
    "Match",
    "Matches",
    "Period",
    "Quote",
    "Quotes",
    "Report",
    "Section",
    "Sentence",
    "Stories",
    "Story",
    "SumLensError",
    "Summary",
    "SummarySentence",
    "evaluate",
    "from_texts",
    "load_plugin",
    "methods",
    "open",
    "use_encoder",
]
