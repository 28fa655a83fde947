"""Sentence kernels."""
