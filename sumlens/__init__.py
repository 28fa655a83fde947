"""Extractive summaries that explain themselves. docs/python.md describes the interface."""

from pathlib import Path

# A wheel has engine/, gui/, cli/, resources/ and main.py inside this package. In a clone they lie beside it.
if not Path(__file__).with_name("engine").is_dir():
    __path__.append(str(Path(__file__).parent.parent))
