"""The model that judges how a sentence reads away from its article."""
