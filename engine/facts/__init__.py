"""What the articles state: matching sentences, differing figures, the timeline and voices."""
