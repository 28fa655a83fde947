"""Trained weights, word tables, the icon, help and the samples. README.md gives each file's source and licence."""

from pathlib import Path

FOLDER = Path(__file__).parent
SAMPLE = FOLDER / "sample"
MIXED_SAMPLE = FOLDER / "mixed-sample"
