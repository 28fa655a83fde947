"""sumlens quotes"""

from argparse import Namespace

from sumlens.cli.options import open_paths, say_notes
from sumlens.engine.support.progress import Progress


def run(arguments: Namespace, progress: Progress) -> str:
    folder = open_paths(arguments, progress)
    quotes = folder.quotes if arguments.speaker is None else folder.quotes.by(arguments.speaker)
    say_notes(folder, ())
    return quotes.export(arguments.format)
