"""Matching texts by meaning, word by word: answers to a question, and sources for a summary."""
