"""The user's choices, and the file that stores them."""
