"""The entry point: opens the window, or hands a subcommand to cli/."""

import gc
import os
import signal
import sys

_OBJECTS_BETWEEN_COLLECTIONS = 100_000  # at the default of 700, a short run spends a twentieth of its time collecting


def main() -> int:
    # Until the imports are done there is nothing to tidy up, and an interrupted import would print a traceback.
    usual_handler = signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    from sumlens.cli.arguments import parse_arguments
    from sumlens.engine.support.threads import ONE_THREAD

    os.environ.update(ONE_THREAD)
    arguments = parse_arguments(sys.argv[1:])
    if getattr(arguments, "encoder", None):
        os.environ["SUMLENS_ENCODER"] = str(arguments.encoder.absolute())
    if arguments.command is None:
        from sumlens.gui.launch import launch

        return launch(arguments.paths, arguments.model, arguments.plugin)
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from sumlens.cli.dispatch import dispatch

    signal.signal(signal.SIGINT, usual_handler)
    status = dispatch(arguments)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the work is done, and only the exit is left
    gc.freeze()  # which need not look for garbage
    return status


if __name__ == "__main__":
    sys.exit(main())
