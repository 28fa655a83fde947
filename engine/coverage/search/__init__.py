"""Choosing the set of sentences that covers the most and reads well, and ordering it."""
