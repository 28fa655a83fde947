"""sumlens explain"""

from argparse import Namespace

from sumlens.cli.options import methods_of, open_paths, say_notes, steering_of
from sumlens.engine.support.progress import Progress


def run(arguments: Namespace, progress: Progress) -> str:
    methods, steering = methods_of(arguments), steering_of(arguments)
    if len(methods) > 1:
        arguments.usage_error("explain takes one method")
    folder = open_paths(arguments, progress)
    summary = folder.summarize(*methods, **steering)
    explanation = summary.explain(arguments.sentence)
    say_notes(folder, summary.notes)
    return explanation.export(arguments.format)
