"""Running a subcommand, and turning its end into an exit status."""

import importlib
import io
import os
import sys
from argparse import Namespace

from sumlens.cli.options import load_plugins
from sumlens.cli.terminal import progress_display, say
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.wording import cause


def dispatch(arguments: Namespace) -> int:
    try:
        load_plugins(arguments)
        with progress_display() as progress:
            output = importlib.import_module(f"sumlens.cli.{arguments.command}").run(arguments, progress)
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # whatever the locale
        sys.stdout.write(output)
        sys.stdout.flush()
    except SumLensError as error:
        say(f"sumlens: {error}")
        return 1
    except MemoryError:
        say("sumlens: Out of memory. Try fewer articles.")
        return 1
    except BrokenPipeError:  # the reader, such as head, has all that it wants
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        say(f"sumlens: {error.filename or 'Input or output failed'}: {cause(error)}.")
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
