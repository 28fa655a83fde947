"""The one loop that runs methods, for the window, the command line, Python and the evaluation."""

import logging
from collections.abc import Iterator, Sequence

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.sentences import split_sentences
from sumlens.engine.reading.document import Document
from sumlens.engine.similarity.kernel import Reads
from sumlens.engine.summaries.plugins import FAILURES, failure
from sumlens.engine.summaries.summary import Steering, Summary, summarize
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.errors import Cancelled, SumLensError
from sumlens.engine.support.progress import Progress, reporting_to, silent

Result = Summary | SumLensError


def slowness(variant: Variant, steering: Steering) -> tuple[bool, bool]:
    """Finding entities and encoding each read every article, and must delay no method that does not need them."""
    method = variant.method
    by_meaning = method.kernel is not None and method.kernel.reads is Reads.TEXT
    return method.needs_entities, by_meaning or (method.takes_focus and bool(steering.query))


def run_methods(
    corpus: Corpus, variants: Sequence[Variant], steering: Steering, progress: Progress = silent
) -> Iterator[tuple[Variant, Result]]:
    """Each method's summary as it is ready, or why it has none. Only Cancelled ends the run early."""
    quick_first = sorted(variants, key=lambda variant: slowness(variant, steering))
    for done, variant in enumerate(quick_first):
        progress("Summarising", done, len(variants))
        result: Result
        try:
            if variant.method.missing:
                name = variant.method.name
                raise SumLensError(f"The method {name} is not installed. Install it, or load it with --plugin FILE.")
            variant.method.check_size(len(corpus))
            source = corpus.with_entities() if variant.method.needs_entities else corpus
            with reporting_to(progress, "Summarising", done, len(variants)):
                result = summarize(source, variant, steering)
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


def too_large(documents: Sequence[Document], variants: Sequence[Variant]) -> dict[Variant, SumLensError]:
    """The methods that cannot take these articles, found before any time goes on parsing."""
    limited = [variant for variant in variants if (kernel := variant.method.kernel) and kernel.most_sentences]
    if not limited:
        return {}
    paragraphs = (text for document in documents if not document.copy_of for text in document.paragraphs)
    sentences, refused = sum(len(split_sentences(text)) for text in paragraphs), {}
    for variant in limited:
        try:
            variant.method.check_size(sentences)
        except SumLensError as error:
            refused[variant] = error
    return refused
