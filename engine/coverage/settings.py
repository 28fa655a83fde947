"""The coverage methods' settings. They stand apart, so that other methods need not import the whole package."""

from dataclasses import replace

from sumlens.engine.selection.eligibility import SHORTEST
from sumlens.engine.support.settings import Setting

KIND_WEIGHTS = (
    Setting("words", "Word weight", "How much covering a single word counts.", 0.8, 0, 5),
    Setting("pairs", "Pair weight", "How much covering two words in a row counts.", 1, 0, 5),
    Setting("links", "Link weight", "How much covering two words linked by grammar or by a role counts.", 0.2, 0, 5),
)
FOCUS_STRENGTH = Setting(
    "focus", "Focus strength", "How far concepts unrelated to your focus are played down.", 0.8, 0, 1
)
REDUNDANCY = Setting(
    "redundancy", "Redundancy limit", "Two sentences that share more of their words never both appear.", 0.5, 0, 1
)
SETTINGS = (*KIND_WEIGHTS, FOCUS_STRENGTH, REDUNDANCY, replace(SHORTEST, default=7))
