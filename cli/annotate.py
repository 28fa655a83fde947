"""sumlens annotate"""

from argparse import Namespace

from sumlens.cli.options import open_paths
from sumlens.engine.export.parses import FORMATS
from sumlens.engine.support.progress import Progress


def run(arguments: Namespace, progress: Progress) -> str:
    library, _, _ = open_paths(arguments, [], progress)
    return FORMATS[arguments.format](library, progress)
