"""sumlens briefing"""

import warnings
from argparse import Namespace

from sumlens.cli.options import methods_of, open_paths, say_notes, steering_of
from sumlens.engine.export.briefing_file import check_suffix
from sumlens.engine.saving.saver import Saver
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress


def run(arguments: Namespace, progress: Progress) -> str:
    methods, steering = methods_of(arguments), steering_of(arguments)
    if len(methods) > 1:
        arguments.usage_error("briefing takes one method")
    try:  # before any slow work
        check_suffix(arguments.out)
        Saver(arguments.paths, overwrite=arguments.force).check(arguments.out)
    except SumLensError as error:
        arguments.usage_error(str(error))
    folder = open_paths(arguments, progress)
    contents = {name: getattr(arguments, name) for name in ("title", "timeline", "figures")}
    briefing = folder.briefing(methods[0] if methods else None, **steering, **contents)
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # its notes say the same
        briefing.save(arguments.out, overwrite=arguments.force)
    say_notes(folder, [*briefing.notes, f"Saved {arguments.out}."])
    return ""
