"""Pair: what a kernel matches in two sentences, and how that becomes their similarity."""
