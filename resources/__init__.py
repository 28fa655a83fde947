"""Trained weights, word tables, the icon and the sample. README.md gives each file's source and licence."""

from pathlib import Path

FOLDER = Path(__file__).parent
SAMPLE = FOLDER / "sample"
