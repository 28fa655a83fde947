"""sumlens evaluate"""

from argparse import Namespace

from cli.options import budget_of, variants_of
from cli.terminal import say
from engine.evaluation.run import evaluate
from engine.evaluation.task import Plan
from engine.export.evaluations import FORMATS
from engine.progress import Progress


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
