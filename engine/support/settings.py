"""A number that the user may change."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Setting:
    name: str
    label: str
    description: str
    default: float
    minimum: float
    maximum: float


Values = Mapping[str, float]
