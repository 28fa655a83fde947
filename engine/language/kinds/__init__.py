"""What each sentence is: story, or one of the things that a page puts around a story."""
