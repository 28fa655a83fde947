"""Evaluate: which method is better on a data set, and on which clusters it loses."""
