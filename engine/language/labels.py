"""The tags, relations, entity types and roles that the arrays store by number."""

from collections.abc import Iterable

import numpy as np

from sumlens.engine.support.arrays import Bools


class Labels:
    """A closed list of names. The first stands for any name that is not listed."""

    def __init__(self, names: str) -> None:
        self.names = tuple(names.split())
        self._numbers = {name: number for number, name in enumerate(self.names)}

    def __len__(self) -> int:
        return len(self.names)

    def __getitem__(self, name: str) -> int:
        return self._numbers.get(name, 0)

    def among(self, names: str | Iterable[str]) -> Bools:
        """A mask to index with label numbers."""
        mask = np.zeros(len(self), bool)
        mask[[self._numbers[name] for name in (names.split() if isinstance(names, str) else names)]] = True
        return mask


TAGS = Labels(
    """XX $ '' , -LRB- -RRB- . : ADD AFX CC CD DT EX FW HYPH IN JJ JJR JJS LS MD NFP NN NNP NNPS NNS PDT POS PRP PRP$
    RB RBR RBS RP SYM TO UH VB VBD VBG VBN VBP VBZ WDT WP WP$ WRB ``"""
)
RELATIONS = Labels(
    """dep ROOT acl acomp advcl advmod agent amod appos attr aux auxpass case cc ccomp compound conj csubj csubjpass
    dative det dobj expl intj mark meta neg nmod npadvmod nsubj nsubjpass nummod oprd parataxis pcomp pobj poss preconj
    predet prep prt punct quantmod relcl xcomp"""
)
ENTITIES = Labels(
    """- CARDINAL DATE EVENT FAC GPE LANGUAGE LAW LOC MONEY NORP ORDINAL ORG PERCENT PERSON PRODUCT QUANTITY TIME
    WORK_OF_ART"""
)

ROLE_GLOSSES = {
    "ARG0": "who",
    "ARG1": "what",
    "ARG2": "to or as what",
    "ARG3": "from or for what",
    "ARG4": "end point",
    "ARGM-ADV": "circumstance",
    "ARGM-CAU": "why",
    "ARGM-COM": "with whom",
    "ARGM-DIR": "which way",
    "ARGM-DIS": "link",
    "ARGM-EXT": "how much",
    "ARGM-GOL": "goal",
    "ARGM-LOC": "where",
    "ARGM-MNR": "how",
    "ARGM-MOD": "modal",
    "ARGM-NEG": "not",
    "ARGM-PRD": "in what state",
    "ARGM-PRP": "what for",
    "ARGM-PRR": "the act",
    "ARGM-TMP": "when",
    "C-ARG1": "what, continued",
    "C-ARG2": "to or as what, continued",
    "R-ARG0": "refers to who",
    "R-ARG1": "refers to what",
    "R-ARG2": "refers to what",
    "R-ARGM-LOC": "refers to where",
    "R-ARGM-TMP": "refers to when",
}
ROLES = Labels(" ".join(["-", *ROLE_GLOSSES]))

IS_VERB = TAGS.among("VB VBD VBG VBN VBP VBZ")
IS_NOUN = TAGS.among("NN NNS NNP NNPS")
