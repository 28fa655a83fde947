"""No export holds an excluded sentence."""

import pytest

from sumlens.engine.summaries.given import GivenSummary
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.workspace.choices import Mark, Workspace
from sumlens.engine.workspace.file import save_workspace

SECRET = "The pilot Zorvath steered the ferry onto the rocks off Tollen on Monday, the coast guard said."
ARTICLES = {
    "a.txt": f"A ferry ran onto the rocks off Tollen on Monday, the coast guard said. {SECRET} "
    "All 40 passengers were taken off the ferry by lifeboats before noon.",
    "b.txt": "Lifeboats took 40 passengers off a ferry that ran onto the rocks off Tollen on Monday. "
    "The coast guard said that the pilot had steered too close to the shore.",
}
CLAIM = "The pilot steered the ferry onto the rocks."


def workspace(folder, excluded):
    root = folder(ARTICLES)
    columns = tuple(map(Variant.of, ("coverage", "srlsum", "lexrank")))
    marks = (Mark("a.txt", 2, SECRET),) if excluded else ()
    file = root.with_name("w.sumlens")
    save_workspace(Workspace((root,), columns, excluded=marks, checked=(GivenSummary("Mine", CLAIM),)), file)
    return file


@pytest.mark.parametrize(
    "command",
    [
        "summarize {} --format html",
        "summarize {} --format json",
        "explain {} --sentence a.txt:1 -m srlsum",
        "explain {} --sentence a.txt:1 -m lexrank",
        "annotate {} --format json",
        "annotate {} --format conllu",
        "find {} pilot",
        "find {} lifeboats --format json",
        "check {} --summary {claim}",
        "facts {} --format json",
        "quotes {}",
    ],
)
def test_on_the_command_line(folder, sumlens, tmp_path, command):
    (claim := tmp_path / "claim.txt").write_text(CLAIM)
    for excluded in (False, True):
        run = sumlens(*(word.format(workspace(folder, excluded), claim=claim) for word in command.split()))
        assert (run.status, "Zorvath" in run.out) == (0, not excluded), run.err
