"""Which two sentences state the same fact, and so may not both be in a summary."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from engine.arrays import Bools, Floats, ratio
from engine.language.corpus import Corpus
from engine.language.labels import IS_VERB, RELATIONS, TAGS
from engine.lexicon.vectors import word_vectors
from engine.scoring.concepts.inventory import LINK
from engine.scoring.concepts.weights import concepts_of
from engine.selection import vocabulary as words
from engine.selection.forms import Form
from engine.settings import Setting
from engine.similarity.cosine import term_counts

REDUNDANCY = Setting(
    "redundancy", "Redundancy limit", "Two sentences that share more of their words never both appear.", 0.5, 0, 1
)
_SYNONYM = 0.53  # cosine
_SAME_NEWS_DAYS = 2
_MAIN = RELATIONS.among("ROOT ccomp")


def _facts(corpus: Corpus) -> Bools:
    """The concepts that tie an event to a participant, or a number to what it counts."""
    concepts, tokens = corpus.memo(concepts_of), corpus.tokens
    links = concepts.kinds[LINK]
    head, dependent = links.first[links.example], links.second[links.example]
    saying = tokens.vocabulary.terms_of(words.SAYING)
    days = tokens.vocabulary.terms_of(words.TIMES)
    is_fact = (IS_VERB[tokens.tag[head]] & ~np.isin(tokens.term[head], saying)) | (tokens.tag[dependent] == TAGS["CD"])
    return np.append(np.zeros(concepts.starts[LINK], bool), is_fact & ~np.isin(tokens.term[dependent], days))


def main_verb(corpus: Corpus, index: int) -> int:
    """The term of the verb that carries the news, looking past "police said"; 0 if it is an empty one."""
    tokens, span = corpus.tokens, slice(*corpus.tokens.offsets[index : index + 2])
    for token in (np.flatnonzero(_MAIN[tokens.relation[span]] & tokens.content[span]) + span.start).tolist():
        if tokens.text(token).lower() not in words.SAYING:
            return int(tokens.term[token])
    return 0


def _paraphrased(corpus: Corpus, held: sparse.csr_array) -> Floats:
    """The share of either sentence's words that the other has, or has a near synonym of."""
    terms = np.unique(held.indices)
    held = held[:, terms].astype(np.float32)
    vectors = word_vectors(corpus.tokens.vocabulary.spellings[term].lower() for term in terms.tolist())
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9
    synonyms = sparse.csr_array((vectors @ vectors.T > _SYNONYM) | np.eye(len(terms), dtype=bool), dtype=np.float32)
    share = ratio(((held @ synonyms).sign() @ held.T).toarray(), held.sum(1))
    return np.maximum(share, share.T)


def repeats(corpus: Corpus, forms: Sequence[Form], limit: float) -> Bools:
    """[form, form], for whole sentences."""
    sentences = [form.pick.index for form in forms]
    held = corpus.memo(term_counts)[sentences].sign()
    shared = (held @ held.T).toarray()
    sizes = shared.diagonal()
    overlap = ratio(shared, np.minimum(sizes[:, None], sizes))
    facts = corpus.memo(concepts_of).counts[sentences][:, corpus.memo(_facts)].sign()
    same_facts = (facts @ facts.T).toarray()
    result = (overlap > limit) | (overlap == 1) | ((same_facts > 0) & (overlap + 0.1 * same_facts > 0.8 * limit))
    result |= _paraphrased(corpus, held) > limit + 0.05
    # Two leads of the same few days mostly report one event, however they word it.
    dates = [corpus.documents[corpus.document[index]].date for index in sentences]
    days, is_lead = np.array([date.toordinal() if date else 0 for date in dates]), corpus.position[sentences] == 1
    result |= is_lead[:, None] & is_lead & (abs(days[:, None] - days) <= _SAME_NEWS_DAYS) & (overlap > 0.55 * limit)
    verbs = np.array([main_verb(corpus, index) for index in sentences])
    result |= (verbs[:, None] == verbs) & (verbs > 0) & (shared > 2) & (overlap > 0.5 * limit)
    for kind in {kind for form in forms for kind in form.figures}:
        counts_it = np.array([kind in form.figures for form in forms])
        result |= counts_it[:, None] & counts_it & (overlap > 0.3 * limit)  # one toll twice, or two that conflict
    texts = np.unique([form.pick.text for form in forms], return_inverse=True)[1]
    return result | (texts[:, None] == texts)
