"""Running a subcommand, and turning its end into an exit status."""

import importlib
from argparse import Namespace

from sumlens.cli.options import load_plugins
from sumlens.cli.terminal import output_held_back, progress_display, say, write_result
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.failed_downloads import forget_failures
from sumlens.engine.support.wording import cause


def dispatch(arguments: Namespace) -> int:
    forget_failures()  # each command has one try of its own
    try:
        with output_held_back(), progress_display() as progress:
            load_plugins(arguments)
            output = importlib.import_module(f"sumlens.cli.{arguments.command}").run(arguments, progress)
        write_result(output)
    except SumLensError as error:
        say(f"sumlens: {error}")
        return 1
    except MemoryError:
        say("sumlens: Out of memory. Try fewer articles.")
        return 1
    except OSError as error:
        say(f"sumlens: {error.filename or 'Input or output failed'}: {cause(error)}.")
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
