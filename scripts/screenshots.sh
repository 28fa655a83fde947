#!/bin/sh
# Remakes docs/images from the sample. The window's tests take a picture at each step. Needs xvfb-run.
set -eu
cd "$(dirname "$0")/.."
mkdir -p docs/images
SUMLENS_SCREENSHOTS=docs/images QT_QPA_PLATFORM=xcb xvfb-run -a -s "-screen 0 1280x720x24" \
    .venv/bin/python -m pytest -q tests/gui -k "jobs or researcher or colours or in_context or bear_out or graph_and_pair or word_briefing or facts_by_support or text_grows"
