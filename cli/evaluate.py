"""sumlens evaluate"""

from argparse import Namespace

from sumlens import api
from sumlens.cli.options import length_of, methods_of
from sumlens.cli.terminal import say
from sumlens.engine.support.progress import Progress


def run(arguments: Namespace, progress: Progress) -> str:
    evaluation = api.evaluate(
        arguments.set,
        methods_of(arguments),
        **length_of(arguments),
        cut=arguments.cut,
        systems=arguments.system,
        out=arguments.out,
        stemming=not arguments.no_stemming,
        scheduler=arguments.scheduler,
        model=arguments.model,
        cache=not arguments.no_cache,
        progress=progress,
    )
    for problem in evaluation.problems:
        say(f"{problem.path}: {problem.reason}")
    return evaluation.export(arguments.format)
