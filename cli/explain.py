"""sumlens explain"""

from argparse import Namespace

from sumlens.cli.options import find_sentence, open_paths, steering_of, variants_of
from sumlens.cli.terminal import say
from sumlens.engine.export.explanations import FORMATS
from sumlens.engine.summaries.summary import summarize
from sumlens.engine.support.progress import Progress


def run(arguments: Namespace, progress: Progress) -> str:
    variants = variants_of(arguments)
    if len(variants) > 1:
        arguments.usage_error("explain takes one method")
    library, _, _ = open_paths(arguments, variants, progress)
    corpus = library.corpus()
    index = find_sentence(corpus, library, arguments.sentence)
    summary = summarize(corpus, variants[0], steering_of(arguments, corpus, library))
    for note in summary.notes:
        say(note)
    return FORMATS[arguments.format](summary, index)
