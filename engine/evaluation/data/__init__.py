"""Data sets, and other systems' outputs, as they are distributed."""
