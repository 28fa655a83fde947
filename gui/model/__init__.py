"""The user's choices, the results that follow from them, history and the worker."""
