"""A coverage score phrase by phrase, and why a sentence is in or out."""
