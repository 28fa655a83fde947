"""One view to a file. Views talk to the shared state, never to each other."""
