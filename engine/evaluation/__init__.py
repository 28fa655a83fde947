"""ROUGE, data sets and significance."""
