"""What is known about single words, for every stage."""
