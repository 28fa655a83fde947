"""sumlens summarize"""

from argparse import Namespace

from sumlens.cli.options import open_paths, steering_of, variants_of
from sumlens.cli.terminal import say
from sumlens.engine.export.summaries import FORMATS, Results
from sumlens.engine.summaries.summary import summarize
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress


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
