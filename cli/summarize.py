"""sumlens summarize"""

from argparse import Namespace

from cli.options import open_paths, steering_of, variants_of
from cli.terminal import say
from engine.errors import SumLensError
from engine.export.summaries import FORMATS, Results
from engine.progress import Progress
from engine.summary import summarize


def run(arguments: Namespace, progress: Progress) -> str:
    library, variants, refused = open_paths(arguments, variants_of(arguments), progress)
    corpus, summaries = library.corpus(), []
    steering = steering_of(arguments, corpus, library)
    for done, variant in enumerate(variants):
        progress("Summarising", done, len(variants))
        try:
            summaries.append(summarize(corpus, variant, steering))
        except SumLensError as error:
            refused[variant.name] = str(error)
    if not summaries:
        raise SumLensError(refused[variants[0].name])
    for note in dict.fromkeys([*refused.values(), *(note for summary in summaries for note in summary.notes)]):
        say(note)
    return FORMATS[arguments.format](Results(library, summaries, refused, not arguments.no_sources))
