"""Semantic role labelling: candidate spans from the parse, scored by a small network."""
