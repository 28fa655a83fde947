"""The two ways in which work ends early."""


class SumLensError(Exception):
    """A failure that the user can act on. Its message is one line that says what to do."""


class Cancelled(Exception):
    """Raised by a progress callback to stop the work."""
