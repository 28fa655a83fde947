"""Sentence and concept scores, each with its explanation."""
