"""Make the word tables from WordNet 3.0, PropBank's rolesets and wordfreq.

python -m training.tables /usr/share/wordnet DATA/srl/rolesets.json
"""

import argparse
import gzip
import json
import math
import re
from collections import defaultdict
from pathlib import Path

from sumlens import resources
from sumlens.engine.lexicon.stemming import stem
from training.wordnet import WordNet

ARTICLE_WORDS = 350  # fewer than a real article's, because a word that occurs tends to recur
IDF_ROWS = 20_000
COMMON_WORDS = 60_000
ORDINAL_ENDINGS = {1: "st", 2: "nd", 3: "rd"}
CLITIC = re.compile(r"(?=(?:n't|'(?:s|re|ve|d|ll|m))$)")  # the parser makes it a token of its own


def write(name: str, table: dict[str, str]) -> None:
    text = "".join(f"{key}\t{value}\n" for key, value in sorted(table.items()))
    (resources.FOLDER / name).write_bytes(gzip.compress(text.encode(), mtime=0))


def irregular_forms(wordnet: WordNet) -> dict[str, str]:
    """Where a form is in several lists, the last decides, as in ROUGE-1.5.5."""
    lines = (
        line.split() for part in ("noun", "adv", "adj", "verb") for line in wordnet.raw(f"{part}.exc").splitlines()
    )
    return {form: base for form, base, *_ in lines if form.isalpha()}


def senses(wordnet: WordNet, frequency: dict[str, float]) -> tuple[dict[str, str], dict[str, str]]:
    """Hypernyms and supersenses. Where words share a stem, the commonest decides."""
    hypernyms, supersenses = {}, {}
    for part in "nv":
        for lemma in sorted(sorted(frequency.keys() & wordnet.all_lemma_names(part)), key=frequency.__getitem__):
            synset, key = wordnet.senses(lemma, part)[0], f"{part}:{stem(lemma)}"
            supersenses[key] = synset.lexname()
            if above := [*synset.hypernyms(), *synset.instance_hypernyms()]:
                hypernyms[key] = f"{min(each.offset() for each in above):08}"
    return hypernyms, supersenses


def verb_roles(rolesets: Path) -> dict[str, str]:
    by_stem = defaultdict(list)
    for _, roleset in sorted(json.loads(rolesets.read_text(encoding="utf-8")).items()):
        for verb in filter(str.isalpha, roleset["verbs"]):
            by_stem[stem(verb)].append(roleset["roles"])
    table = {}
    for term, sets in by_stem.items():
        first = [sets[0].get(f"ARG{number}", ["", "-"])[1].upper().strip() for number in range(5)]
        known = "".join(str(number) for number in range(5) if any(f"ARG{number}" in roles for roles in sets))
        table[term] = ",".join([*first, known])
    return table


def idf(frequency: dict[str, float]) -> dict[str, str]:
    """-ln of the chance that an article holds the stem, if words fall at random."""
    by_stem: dict[str, float] = defaultdict(float)
    for word, share in frequency.items():
        for term in filter(None, map(stem, CLITIC.split(word))):
            by_stem[term] += share
    kept = sorted(by_stem.items(), key=lambda item: -item[1])[:IDF_ROWS]
    return {
        term: f"{-math.log(-math.expm1(-share * ARTICLE_WORDS)):.2f}" for term, share in [*kept, ("*", kept[-1][1])]
    }


def main() -> None:
    import wordfreq

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordnet", type=Path)
    parser.add_argument("rolesets", type=Path)
    arguments = parser.parse_args()
    wordnet = WordNet(arguments.wordnet)
    write("irregular.tsv.gz", irregular_forms(wordnet))  # first: stem() reads it
    frequency = {word: wordfreq.word_frequency(word, "en") for word in wordfreq.top_n_list("en", COMMON_WORDS)}
    hypernyms, supersenses = senses(wordnet, frequency)
    write("hypernyms.tsv.gz", hypernyms)
    write("supersenses.tsv.gz", supersenses)
    write("verbs.tsv.gz", verb_roles(arguments.rolesets))
    # wordfreq lists no number with several digits, though it can estimate them.
    written = [*map(str, range(2051)), *(f"{decade}s" for decade in range(1900, 2030, 10))]
    written += [f"{day}{'th' if 10 < day < 14 else ORDINAL_ENDINGS.get(day % 10, 'th')}" for day in range(1, 32)]
    numbers = {number: wordfreq.word_frequency(number, "en") for number in written}
    write("idf.tsv.gz", idf(frequency | numbers))


if __name__ == "__main__":
    main()
