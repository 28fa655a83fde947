"""The time that role labelling adds to parsing, on one core.

python -m benchmarks.roles FOLDER
"""

import argparse
import time
from pathlib import Path

from sumlens.engine.language.library import read_articles
from sumlens.engine.language.model import ensure_model
from sumlens.engine.language.parser import Parser
from sumlens.engine.language.roles.labeller import label_roles
from sumlens.engine.language.sentences import split_sentences


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("folders", nargs="+", type=Path)
    parser, parsing, labelling, words = Parser(ensure_model()), 0.0, 0.0, 0
    label_roles(parser.parse(["Crews opened the road."]))  # loads the weights
    for document in read_articles(arguments.parse_args().folders).documents:
        sentences = [sentence for paragraph in document.paragraphs for sentence in split_sentences(paragraph)]
        start = time.perf_counter()
        trees = parser.parse(sentences)
        parsed = time.perf_counter()
        label_roles(trees)
        parsing, labelling = parsing + parsed - start, labelling + time.perf_counter() - parsed
        words += sum(len(sentence.split()) for sentence in sentences)
    print(
        f"{words:,} words: parsing {parsing:.2f} s, labelling {labelling:.2f} s, which adds {labelling / parsing:.0%}"
    )


if __name__ == "__main__":
    main()
