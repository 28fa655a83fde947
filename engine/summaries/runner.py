"""The one loop that runs methods, for the window, the command line, Python and the evaluation."""

import logging
from collections.abc import Iterator, Sequence

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.sentences import split_sentences
from sumlens.engine.methods import DEFAULT_METHOD, Method
from sumlens.engine.reading.document import Document
from sumlens.engine.similarity.needs import Needs
from sumlens.engine.summaries.plugins import FAILURES, failure
from sumlens.engine.summaries.summary import Steering, Summary, summarize
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.errors import Cancelled, SumLensError
from sumlens.engine.support.progress import Progress, reporting_to, silent

Result = Summary | SumLensError


def _slowness(method: Method, steering: Steering) -> tuple[bool, ...]:
    """A stage that reads every article must delay no method that does not need it. The slowest stage is first."""
    has_focus = method.takes_focus and bool(steering.query)
    return (
        Needs.ENTITIES in method.scoring_needs,
        Needs.ENCODER in method.scoring_needs or has_focus,
        Needs.TREES in method.scoring_needs,
        method.name != DEFAULT_METHOD,  # which the reader is waiting for
        Needs.TREES in method.needs,
    )


def run_methods(
    corpus: Corpus,
    variants: Sequence[Variant],
    steering: Steering,
    progress: Progress = silent,
    *,
    together: bool = False,
) -> Iterator[tuple[Variant, Result]]:
    """Each method's summary as it is ready, the quickest first, or why it has none. Only Cancelled ends the run early.

    `together` is for a caller that shows nothing until it has them all.
    """
    in_order = sorted(variants, key=lambda variant: _slowness(variant.method, steering))
    if together:  # a parse with entities serves the other methods too, so the articles are parsed once
        in_order.sort(key=lambda variant: Needs.ENTITIES not in variant.method.needs)
    for done, variant in enumerate(in_order):
        progress("Summarising", done, len(variants))
        result: Result
        try:
            if variant.method.missing:
                name = variant.method.name
                raise SumLensError(f"The method {name} is not installed. Install it, or load it with --plugin FILE.")
            with reporting_to(progress, "Summarising", done, len(variants)):
                result = summarize(corpus, variant, steering)
            if not np.isfinite(result.scores).all():
                raise SumLensError(f"{variant.name} gave a sentence a score that is not a finite number.")
        except Cancelled:
            raise
        except SumLensError as error:
            result = SumLensError(str(error))  # the first one's traceback would keep the corpus alive
        except FAILURES as error:  # a bug, perhaps a plug-in's, costs only its own method
            logging.getLogger("sumlens").debug("%s failed", variant.name, exc_info=True)
            result = failure(error, variant.name)
        yield variant, result


def check_sizes(documents: Sequence[Document], variants: Sequence[Variant]) -> None:
    """Raises if none of the methods can take so many sentences, before any time goes on analysing them."""
    limits = [variant.method.kernel.most_sentences if variant.method.kernel else None for variant in variants]
    if not all(limits):
        return
    paragraphs = (text for document in documents if not document.copy_of for text in document.paragraphs)
    sentences = sum(len(split_sentences(text)) for text in paragraphs)
    if sentences > max(filter(None, limits)):
        variants[0].method.check_size(sentences)
