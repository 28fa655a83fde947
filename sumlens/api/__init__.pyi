from .arguments import SumLensError
from .documents import Document, Section, Sentence
from .encoder import use_encoder
from .evaluation import Evaluation, evaluate
from .facts import Dispute, Fact, Facts, Figure, Period, Quote, Quotes, Report
from .folder import Folder
from .matches import Check, CheckedSentence, Match, Matches
from .method_names import load_plugin, methods
from .opening import from_texts, open
from .sample import SAMPLE
from .stories import Briefing, Stories, Story
from .summaries import Comparison, Explanation, Summary, SummarySentence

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
