"""sumlens facts"""

import datetime
from argparse import Namespace

from sumlens.cli.options import open_paths, say_notes
from sumlens.engine.facts.report_dates import period_named
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress


def run(arguments: Namespace, progress: Progress) -> str:
    ends = [end for end in (arguments.since, arguments.until) if end is not None]
    try:
        for end in ends:
            period_named(end, datetime.date.max)  # a wrong one is a wrong call, and is found before any reading
    except SumLensError as error:
        arguments.usage_error(str(error))
    folder = open_paths(arguments, progress)
    facts = folder.facts.between(arguments.since, arguments.until)
    undated = [each.path for each in folder.documents if ends and not each.date]
    say_notes(folder, [f"Left out of the range: {path} has no date." for path in undated])
    return (facts.timeline() if arguments.by == "date" else facts).export(arguments.format)
