"""Timings, as ratios from one run."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as main.py sets it
