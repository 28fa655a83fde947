"""Which articles belong together, and a summary of each such story."""
