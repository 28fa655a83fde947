"""Why: the evidence for a method's score, an answer, or a checked sentence."""
