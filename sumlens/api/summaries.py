"""Summaries and their explanations, as a script sees them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape

from sumlens.api.arguments import format_of, text_of
from sumlens.api.scope import Scope
from sumlens.engine.export import explanations, summaries
from sumlens.engine.language.library import Library
from sumlens.engine.summaries import summary as engine
from sumlens.engine.summaries.given import CheckedSummary
from sumlens.engine.summaries.runner import Result
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.threads import one_thread
from sumlens.engine.support.wording import printable


@dataclass(frozen=True)
class SummarySentence:
    id: str
    text: str  # as it stands in the summary
    score: float
    source: str = field(repr=False)  # as it stands in its article, which differs only if it was trimmed


class Explanation:
    """Why one sentence scored as it did. The parts add up to the score, and each part's evidence to its value."""

    def __init__(self, summary: engine.Summary, index: int) -> None:
        self._summary, self._index = summary, index
        with one_thread():
            why = summary.explain(index)
        self.id: str = summary.corpus.id(index)
        self.text: str = summary.corpus.texts[index]
        self.score: float = why.score
        self.rank: int = why.rank
        self.selected: bool = why.selected
        self.reason: str = why.reason.text
        self.parts: tuple[engine.ExplainedPart, ...] = why.parts

    def export(self, format: str = "text") -> str:
        """As `sumlens explain` prints it: text or json."""
        return format_of(format, explanations.FORMATS)(self._summary, self._index)

    def __repr__(self) -> str:
        return self.export().rstrip()


class Summary:
    """One method's summary."""

    def __init__(self, summary: engine.Summary, library: Library) -> None:
        self._summary = summary
        self._library = library
        corpus = summary.corpus
        self.method: str = summary.variant.name
        self.notes: tuple[str, ...] = summary.notes
        self.text: str = " ".join(summary.lines)
        scores = summary.scores
        self.sentences: tuple[SummarySentence, ...] = tuple(
            SummarySentence(corpus.id(pick.index), pick.text, float(scores[pick.index]), corpus.texts[pick.index])
            for pick in summary.picks
        )

    def explain(self, id: str) -> Explanation:
        """For any sentence of the folder, chosen or not."""
        index = self._library.index_in(self._summary.corpus, text_of(id, "A sentence's id"))
        return Explanation(self._summary, index)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        lines = "".join(f"\n  {sentence.text} [{sentence.id}]" for sentence in self.sentences)
        return printable(f"<Summary by {self.method}, {self._summary.length}:{lines}>")

    def _repr_html_(self) -> str:
        items = "".join(f"<li>{escape(each.text)} <small>{escape(each.id)}</small></li>" for each in self.sentences)
        about = escape(" ".join([f"{self._summary.length}.", *self.notes]))
        # These classes stop a notebook from setting "$5 to $6" as a formula.
        return (
            '<div class="tex2jax_ignore mathjax_ignore" style="text-align:left">'
            f"<b>{escape(self._summary.variant.label)}</b> <small>{about}</small><ol>{items}</ol></div>"
        )


class Comparison(Mapping[str, Summary]):
    """Several methods' summaries, by method. `refused` says why any other has none."""

    def __init__(self, scope: Scope, results: Mapping[Variant, Result], checked: Sequence[CheckedSummary] = ()) -> None:
        self._scope = scope
        self._checked = checked
        self._made = [result for result in results.values() if isinstance(result, engine.Summary)]
        self._summaries = {summary.variant.name: Summary(summary, scope.library) for summary in self._made}
        self.refused: dict[str, str] = {
            variant.name: str(result) for variant, result in results.items() if isinstance(result, SumLensError)
        }

    def export(self, format: str = "text", *, sources: bool = True) -> str:
        """As `sumlens summarize` prints it: text, json, markdown, html or csv."""
        library = self._scope.exportable(names_skipped=True)
        results = summaries.Results(library, self._made, self.refused, sources, self._checked)
        return format_of(format, summaries.FORMATS)(results)

    def __getitem__(self, method: str) -> Summary:
        return self._summaries[method]

    def __iter__(self) -> Iterator[str]:
        return iter(self._summaries)

    def __len__(self) -> int:
        return len(self._summaries)

    def __repr__(self) -> str:
        return "\n".join([*map(repr, self.values()), *self.refused.values()])

    def _repr_html_(self) -> str:
        columns = [*(summary._repr_html_() for summary in self.values()), *map(escape, self.refused.values())]
        cells = "".join(f'<div style="flex:1 1 18em">{column}</div>' for column in columns)
        return f'<div style="display:flex; flex-wrap:wrap; gap:1em">{cells}</div>'
