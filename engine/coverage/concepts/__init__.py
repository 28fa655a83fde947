"""What a person would mention: words and pairs of words, and how much each is worth."""
