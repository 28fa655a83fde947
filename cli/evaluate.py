"""sumlens evaluate"""

from argparse import Namespace

from sumlens.cli.options import budget_of, variants_of
from sumlens.cli.terminal import say
from sumlens.engine.evaluation.run import evaluate
from sumlens.engine.evaluation.task import Plan
from sumlens.engine.export.evaluations import FORMATS
from sumlens.engine.support.progress import Progress


def run(arguments: Namespace, progress: Progress) -> str:
    only_others = arguments.system and not arguments.method
    methods = () if only_others else tuple(variant.name for variant in variants_of(arguments))
    plan = Plan(methods, budget_of(arguments), arguments.model, not arguments.no_cache, not arguments.no_stemming)
    evaluation = evaluate(
        arguments.set,
        plan,
        systems=arguments.system,
        out=arguments.out,
        scheduler=arguments.scheduler,
        progress=progress,
    )
    for problem in evaluation.problems:
        say(f"{problem.path}: {problem.reason}")
    return FORMATS[arguments.format](evaluation)
