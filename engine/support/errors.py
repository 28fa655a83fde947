"""The two ways in which work ends early."""

from sumlens.engine.support.wording import cause


class SumLensError(Exception):
    """A failure that the user can act on. Its message is one line that says what to do."""


class Cancelled(Exception):
    """Raised by a progress callback to stop the work."""


def unexpected(error: Exception, where: str = "SumLens") -> SumLensError:
    """A bug, as one line for the user."""
    return SumLensError(f"Something went wrong in {where} ({type(error).__name__}): {cause(error)}.")
