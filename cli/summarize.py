"""sumlens summarize"""

from argparse import Namespace

from sumlens.cli.options import methods_of, open_paths, say_notes, steering_of
from sumlens.engine.support.progress import Progress


def run(arguments: Namespace, progress: Progress) -> str:
    methods, steering = methods_of(arguments), steering_of(arguments)
    folder = open_paths(arguments, progress)
    comparison = folder.compare(methods or None, **steering)
    say_notes(folder, [*comparison.refused.values(), *(note for each in comparison.values() for note in each.notes)])
    return comparison.export(arguments.format, sources=not arguments.no_sources)
