"""The order in which the columns arrive."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from sumlens.engine.language.analyser import PARSING
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.methods import DEFAULT_METHOD
from sumlens.engine.summaries.runner import Result, run_methods, slowness
from sumlens.engine.summaries.summary import Steering
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.errors import Cancelled
from sumlens.engine.support.progress import Progress


class _NeedsAParse(Cancelled):
    """Methods do not declare it, so each is tried, and is put off when it asks for one."""


def _is_default(variant: Variant) -> bool:
    return variant.method.name == DEFAULT_METHOD


def run_quick_first(
    corpus: Corpus, variants: Sequence[Variant], steering: Steering, progress: Progress
) -> Iterator[tuple[Variant, Result]]:
    """The default, then the methods that need no parse, then the rest. Entities and encoding still come last."""

    def refuse_to_parse(stage: str, done: int, total: int) -> None:
        if stage == PARSING:
            raise _NeedsAParse
        progress(stage, done, total)

    slow = partial(slowness, steering=steering)
    for _, alike in groupby(sorted(variants, key=lambda variant: (slow(variant), not _is_default(variant))), slow):
        later = []
        for variant in alike:
            try:
                yield from run_methods(
                    corpus, [variant], steering, progress if _is_default(variant) else refuse_to_parse
                )
            except _NeedsAParse:
                later.append(variant)
        yield from run_methods(corpus, later, steering, progress)
