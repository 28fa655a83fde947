"""The downloads that have failed since the user last asked for something. Trying each again would stall every story."""

FAULTS: dict[str, str] = {}  # by address


def forget_failures() -> None:
    """For when the user acts again, and may since have connected."""
    FAULTS.clear()
