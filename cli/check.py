"""sumlens check"""

import sys
from argparse import Namespace

from sumlens.cli.options import open_paths
from sumlens.engine.meaning.texts import read_summary, sentences_to_check
from sumlens.engine.reading.cleanup.decoding import decode
from sumlens.engine.reading.document import Unreadable
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress


def _from_standard_input() -> str:
    try:
        return decode(sys.stdin.buffer.read())
    except Unreadable as error:
        raise SumLensError(f"Standard input {error}.") from error


def run(arguments: Namespace, progress: Progress) -> str:
    is_piped = str(arguments.summary) == "-"
    summary = _from_standard_input() if is_piped else read_summary(arguments.summary)
    sentences_to_check(summary, "Standard input" if is_piped else str(arguments.summary))  # before any slow work
    folder = open_paths(arguments, progress, without=[] if is_piped else [arguments.summary])
    return folder.check(summary).export(arguments.format)
