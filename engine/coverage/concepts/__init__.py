"""Concepts, and the model that weighs them for the coverage methods."""
