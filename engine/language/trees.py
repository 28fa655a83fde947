"""Dependency trees for a run of sentences, as flat arrays."""

from dataclasses import dataclass

from sumlens.engine.support.arrays import Floats, Ints


@dataclass(frozen=True, eq=False)
class Trees:
    words: list[str]
    offsets: Ints  # each sentence's first token, and the total
    start: Ints  # a token's first character in its sentence
    head: Ints  # counted over all the sentences; a root is its own head
    tag: Ints
    relation: Ints
    entity: Ints
    vectors: Floats | None  # the default model's token vectors
