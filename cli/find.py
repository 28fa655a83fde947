"""sumlens find"""

import os
from argparse import Namespace
from pathlib import Path

from sumlens.cli.options import open_paths
from sumlens.engine.meaning.texts import check_question
from sumlens.engine.support.progress import Progress


def run(arguments: Namespace, progress: Progress) -> str:
    if arguments.query is None:
        if not arguments.words or os.path.exists(arguments.words[-1]):
            arguments.usage_error('give a question, as in: sumlens find FOLDER "Who was warned?"')
        arguments.query = arguments.words.pop()
    arguments.paths = [Path(word) for word in arguments.words]
    question = check_question(arguments.query)
    return open_paths(arguments, progress).find(question, top=arguments.top).export(arguments.format)
