"""sumlens evaluate"""

from argparse import Namespace

from sumlens import api
from sumlens.cli.options import length_of, methods_of
from sumlens.cli.terminal import say
from sumlens.engine.support.progress import Progress


def run(arguments: Namespace, progress: Progress) -> str:
    methods_of(arguments)  # a wrong one is a wrong call
    evaluation = api.evaluate(
        arguments.set,
        arguments.method,
        **length_of(arguments),
        cut=arguments.cut,
        limit=arguments.limit,
        articles=arguments.articles,
        references=arguments.references,
        systems=arguments.system,
        measure=arguments.measure,
        baseline=arguments.baseline,
        gap=arguments.gap,
        metric=arguments.metric,
        rouge_score=arguments.rouge_score,
        out=arguments.out,
        overwrite=arguments.force,
        stemming=not arguments.no_stemming,
        scheduler=arguments.scheduler,
        model=arguments.model,
        cache=not arguments.no_cache,
        progress=progress,
    )
    for problem in evaluation.problems:
        say(f"{problem.path}: {problem.reason}")
    return evaluation.export(arguments.format)
