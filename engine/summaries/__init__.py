"""Running methods on an opened folder, and the summaries that come back."""
