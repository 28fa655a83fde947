"""The entry point: opens the window, or hands a subcommand to cli/."""

import os
import sys


def main() -> int:
    from sumlens.cli.arguments import parse_arguments
    from sumlens.engine.support.threads import ONE_THREAD

    os.environ.update(ONE_THREAD)
    arguments = parse_arguments(sys.argv[1:])
    if arguments.command is None:
        from sumlens.gui.launch import launch

        return launch(arguments.paths, arguments.model, arguments.plugin)
    from sumlens.cli.dispatch import dispatch

    return dispatch(arguments)


if __name__ == "__main__":
    sys.exit(main())
