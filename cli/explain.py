"""sumlens explain"""

from argparse import Namespace

from cli.options import find_sentence, open_paths, steering_of, variants_of
from cli.terminal import say
from engine.export.explanations import FORMATS
from engine.progress import Progress
from engine.summary import summarize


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
