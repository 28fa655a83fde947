"""sumlens annotate"""

from argparse import Namespace

from cli.options import open_paths
from engine.export.parses import FORMATS
from engine.progress import Progress


def run(arguments: Namespace, progress: Progress) -> str:
    library, _, _ = open_paths(arguments, [], progress)
    return FORMATS[arguments.format](library, progress)
