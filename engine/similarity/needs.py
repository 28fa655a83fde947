"""The slow stages that a kernel, a scorer or a selector may use. The runner orders methods by them."""

from enum import Flag, auto


class Needs(Flag):
    NOTHING = 0  # but the sentences and their words
    TREES = auto()
    ROLES = auto()
    ENTITIES = auto()
    ENCODER = auto()
