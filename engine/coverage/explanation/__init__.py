"""A coverage score itemised, and why a sentence is in or out."""
