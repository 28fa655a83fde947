"""Which phrases a sentence can lose."""
