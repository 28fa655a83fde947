"""Choosing the set of sentences that covers the most, and ordering it."""
