"""sumlens annotate"""

from argparse import Namespace

from sumlens.cli.options import open_paths
from sumlens.engine.support.progress import Progress


def run(arguments: Namespace, progress: Progress) -> str:
    return open_paths(arguments, progress).annotate(arguments.format)
