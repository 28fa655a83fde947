"""Shorter forms of a sentence: rules keep them true, and the clarity model judges the rest."""
