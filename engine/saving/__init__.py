"""Writing an export without losing anybody's work."""
