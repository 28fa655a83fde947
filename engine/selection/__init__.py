"""From scores to a summary: budget, redundancy, trimming and order."""
