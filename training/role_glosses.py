"""Make resources/glosses.tsv.gz: what ARG2 to ARG4 mean for each verb, in the words of PropBank's frame files.

python -m training.role_glosses DATA

The labeller tells no senses apart, so the table holds the likeliest one for a verb, a role and a preposition.
"""

import argparse
import json
import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from sumlens.engine.language.glosses import NO_CUE, OWN_ROLES, cue_of, lemma_of, own_gloss
from training.role_data import Labelled, read_labelled
from training.tables import write

_LONGEST, _LONGEST_OF_TWO = 36, 26  # characters
_EITHER = ", or "
_SURE = 0.6  # below this chance, the runner-up is named too
_NOTES = re.compile(r"\(.*?\)|^fixed:|^EXT\b|[\"?]")
_BREAK = re.compile(r"[,;(:]|--| - ")


class Use(NamedTuple):
    verb: str
    particle: str
    role: str
    first_word: str
    roleset: str


class Meaning(NamedTuple):
    roleset: str
    gloss: str
    function: str  # PropBank's broad class: goal, source, instrument...


def uses_in(sentences: list[Labelled]) -> Iterator[Use]:
    for sentence in sentences:
        words = sentence["words"]
        for frame in (frame for frame in sentence["frames"] if frame["kind"] == "verb"):
            verb, last = frame["predicate"], frame["v"][-1][1] - 1
            for span in (span for span in frame["args"] if span["label"] in OWN_ROLES):
                particle = words[last] if last > verb else ""
                yield Use(words[verb], particle, span["label"], words[span["start"]], frame["roleset"])


def shortened(description: str) -> str:
    """Its first clause, without the notes to annotators."""
    first = next(filter(str.strip, _BREAK.split(_NOTES.sub("", description))), "extent" if "EXT" in description else "")
    first = re.sub(r"\barg ?(\d)", r"ARG\1", re.sub(" */ *", "/", first.lower()))
    return textwrap.shorten(first, _LONGEST, placeholder="…")


def meanings_in(rolesets: Path) -> dict[tuple[str, str], list[Meaning]]:
    """By lemma and role, in the order of the senses."""
    meanings = defaultdict(list)
    for name, roleset in sorted(json.loads(rolesets.read_text(encoding="utf-8")).items()):
        lemmas = {lemma_of(*verb.split("_", 1)) for verb in roleset["verbs"] if verb.replace("_", "").isalpha()}
        for role, (description, function) in roleset["roles"].items():
            for lemma in lemmas if role in OWN_ROLES and shortened(description) else ():
                meanings[lemma, role].append(Meaning(name, shortened(description), function.upper()))
    return meanings


def table_of(meanings: dict[tuple[str, str], list[Meaning]], uses: list[Use]) -> dict[str, str]:
    """A sense counts its uses with a preposition. Where those are few, it borrows from roles of the same kind."""
    seen = Counter((use.roleset, use.role, cue_of(use.first_word)) for use in uses)
    cues = sorted({cue for _, _, cue in seen})
    by_function: dict[str, Counter[str]] = defaultdict(lambda: Counter(cues))
    for role, meaning in {(role, meaning) for (_, role), own in meanings.items() for meaning in own}:
        by_function[meaning.function].update(cue for cue in cues if seen[meaning.roleset, role, cue])

    def likeliest(own: list[Meaning], role: str, cue: str) -> str:
        weights: dict[str, float] = defaultdict(float)
        for rank, meaning in enumerate(own, 1):
            commonness = (1 / rank + sum(seen[meaning.roleset, role, other] for other in cues)) ** 0.5
            fit = by_function[meaning.function][cue] / by_function[meaning.function].total()
            weights[meaning.gloss] += seen[meaning.roleset, role, cue] + commonness * (
                fit + (cue in meaning.gloss.split())
            )
        ranked = sorted(weights, key=lambda gloss: -weights[gloss])
        if weights[ranked[0]] >= _SURE * sum(weights.values()):
            return ranked[0]
        return _EITHER.join(textwrap.shorten(gloss, _LONGEST_OF_TWO, placeholder="…") for gloss in ranked[:2])

    table: dict[str, str] = {}
    for (lemma, role), own in meanings.items():
        glosses = {cue: likeliest(own, role, cue).replace(" ", "_") for cue in cues}
        table |= {f"{lemma}:{role}:{c}": g for c, g in glosses.items() if c == NO_CUE or g != glosses[NO_CUE]}
    return table


def report(meanings: dict[tuple[str, str], list[Meaning]], uses: list[Use]) -> None:
    right = {(meaning.roleset, role): meaning.gloss for (_, role), own in meanings.items() for meaning in own}
    outcomes: Counter[str] = Counter()
    for use in uses:
        said, wanted = own_gloss(*use[:4]) or "", right.get((use.roleset, use.role))
        if lemma_of(use.verb) != "be":  # it has most of the uses, and one ARG2
            outcomes["right" if said == wanted else "one of two" if wanted in said.split(_EITHER) else "other"] += 1
    print(f"{outcomes.total()} arguments:", ", ".join(f"{k} {n / outcomes.total():.0%}" for k, n in outcomes.items()))


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("data", type=Path, help="the folder that holds srl/")
    folder = arguments.parse_args().data / "srl"
    meanings = meanings_in(folder / "rolesets.json")
    sentences = read_labelled(folder / "ewt-train.jsonl", folder / "masc-written.jsonl")
    write("glosses.tsv.gz", table_of(meanings, list(uses_in(sentences))))
    report(meanings, list(uses_in(read_labelled(folder / "ewt-dev.jsonl"))))


if __name__ == "__main__":
    main()
