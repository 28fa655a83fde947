"""Sentences in CoNLL-U, with Universal Dependencies' parts of speech and spaCy's relations."""

from collections.abc import Iterator, Sequence
from urllib.parse import quote

from sumlens.engine.language.sentence import Sentence

_BY_TAG = {
    tag: universal
    for universal, tags in {
        "ADJ": "JJ JJR JJS AFX", "ADP": "IN RP", "ADV": "RB RBR RBS WRB", "AUX": "MD", "CCONJ": "CC", "DET": "DT PDT",
        "INTJ": "UH", "NOUN": "NN NNS", "NUM": "CD", "PART": "POS TO", "PRON": "EX PRP PRP$ WDT WP WP$",
        "PROPN": "NNP NNPS", "PUNCT": "'' , -LRB- -RRB- . : HYPH NFP ``", "SYM": "$ SYM",
        "VERB": "VB VBD VBG VBN VBP VBZ",
    }.items()
    for tag in tags.split()
}  # fmt: skip
_BY_WORD = {
    **dict.fromkeys(("not", "n't", "n’t"), "PART"),
    **dict.fromkeys(("%", "+", "="), "SYM"),
    **{start + end: "PRON" for start in ("some", "any", "every", "no") for end in ("one", "body", "thing")},
}
_BE = frozenset("be am is are was were been being 's 're 'm ’s ’re ’m".split())
_DETERMINING = ("det", "predet", "preconj")


def _part_of_speech(sentence: Sentence, index: int) -> str:
    """One Penn tag can stand for several universal ones, which the word's place in the tree tells apart."""
    token = sentence.tokens[index]
    word, universal = token.text.lower(), _BY_TAG.get(token.tag, "X")
    if word in _BY_WORD and universal != "PROPN":
        return _BY_WORD[word]
    children = [child for place, child in enumerate(sentence.tokens) if child.head == index != place]
    if universal == "VERB":
        is_copula = word in _BE and not any(child.relation == "expl" for child in children)
        return "AUX" if is_copula or token.relation.startswith("aux") else "VERB"
    if token.tag == "IN":
        takes_a_clause = any(child.relation == "pcomp" and child.tag.startswith("VB") for child in children)
        return "SCONJ" if token.relation == "mark" or takes_a_clause else "ADP"
    if token.tag == "TO" and token.relation in ("prep", "dative"):
        return "ADP"
    if token.tag in ("DT", "WDT"):
        return "DET" if token.relation in _DETERMINING else "PRON"
    return universal


def _identifier(text: str) -> str:
    """The format reserves "/" and white space."""
    return "".join(
        quote(character, safe="") if character in "/%" or character.isspace() else character for character in text
    )


def _rows(sentence: Sentence) -> Iterator[str]:
    yield f"# sent_id = {_identifier(sentence.id)}"
    yield f"# text = {sentence.text}"
    frames = {frame.predicate: frame for frame in sentence.frames}
    for index, token in enumerate(sentence.tokens):
        notes = []
        if frame := frames.get(index):
            notes.append("Frame=" + (",".join(f"{a.role}:{a.start + 1}-{a.end}" for a in frame.arguments) or "None"))
            if frame.main:
                notes.append("Main=Yes")
        if sentence.text[token.end : token.end + 1] not in ("", " "):
            notes.append("SpaceAfter=No")
        head = 0 if token.head == index else token.head + 1
        columns = (token.text, "_", _part_of_speech(sentence, index), token.tag, "_", str(head), token.relation.lower())
        yield "\t".join((str(index + 1), *columns, "_", "|".join(notes) or "_"))
    yield ""


def to_conllu(path: str, sentences: Sequence[Sentence]) -> str:
    """One article."""
    lines = [
        f"# newdoc id = {_identifier(path)}",
        *(row for sentence in sentences if sentence.tokens for row in _rows(sentence)),
    ]
    return "\n".join(lines) + "\n"
