"""sumlens stories"""

from argparse import Namespace

from sumlens.cli.options import open_paths, say_notes
from sumlens.cli.terminal import say
from sumlens.engine.support.progress import Progress


def run(arguments: Namespace, progress: Progress) -> str:
    folder = open_paths(arguments, progress)
    stories = folder.stories
    note = f"Only the {arguments.summaries:,} largest stories are summarised. --summaries N changes that."
    say_notes(folder, [note] if 0 < arguments.summaries < len(stories) else [])
    result = stories.export(arguments.format, words=arguments.words, summaries=arguments.summaries)
    for line in stories.notes:
        say(line)
    return result
