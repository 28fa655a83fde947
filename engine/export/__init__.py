"""Results as text in each format, for the window and the command line alike."""
