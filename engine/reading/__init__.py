"""Files to documents, or to a reason for skipping them."""
