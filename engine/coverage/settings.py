"""The coverage methods' settings. They stand apart, so that other methods need not import the whole package."""

from dataclasses import replace

from sumlens.engine.selection.eligibility import SHORTEST
from sumlens.engine.support.settings import Setting

SETTINGS = (
    Setting("words", "Word weight", "How much covering a single word counts.", 0.6, 0, 5),
    Setting("pairs", "Pair weight", "How much covering two words in a row counts.", 1, 0, 5),
    Setting("clarity", "Clarity weight", "How much the risk of reading badly counts against a sentence.", 1, 0, 10),
    Setting("focus", "Focus strength", "How far what is unrelated to your focus is played down.", 0.8, 0, 1),
    Setting("redundancy", "Redundancy limit", "Two sentences likelier to state one fact never both appear.", 0.5, 0, 1),
    replace(SHORTEST, default=6),
)
