"""The entry point: opens the window, or hands a subcommand to cli/."""

import atexit
import gc
import os
import sys


def main() -> int:
    # The work is spread over processes. BLAS threads would fight them, and make sums depend on the core count.
    for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ[variable] = "1"
    # In the workers, glibc would hand the parser's large arrays back to the system after every article.
    os.environ.setdefault("MALLOC_MMAP_THRESHOLD_", "16000000")
    os.environ.setdefault("MALLOC_TRIM_THRESHOLD_", "48000000")
    from sumlens.cli.arguments import parse_arguments

    atexit.register(gc.freeze)  # no point in collecting on the way out
    arguments = parse_arguments(sys.argv[1:])
    if arguments.command is None:
        from sumlens.gui.launch import launch

        return launch(arguments.paths, arguments.model)
    from sumlens.cli.dispatch import dispatch

    return dispatch(arguments)


if __name__ == "__main__":
    sys.exit(main())
