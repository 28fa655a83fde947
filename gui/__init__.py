"""The window, the state that its views share, and the worker."""
