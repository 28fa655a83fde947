"""What each sentence is: main text, or one of the things that a page puts around a main text."""
