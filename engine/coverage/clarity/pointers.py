"""Words such as "however" and "she", which point at something outside their sentence."""

import re
from collections.abc import Sequence

from sumlens.engine.coverage.clarity import word_lists as words
from sumlens.engine.language.labels import FINITE
from sumlens.engine.language.quotes import DOUBLE_QUOTES
from sumlens.engine.language.sentence import Sentence, Token
from sumlens.engine.lexicon.stemming import is_year, noun_sense
from sumlens.engine.lexicon.tables import GROUP, LANDFORM, PERSON, PLACE

_SUSPECTS = {"it", "its", "others", "ones"}.union(
    words.HE_OR_SHE, words.THEY, words.DEMONSTRATIVES, words.BACKWARD_ADVERBS, words.BACKWARD_ADJECTIVES
)
_PLACES = (PLACE, GROUP, LANDFORM)  # "this town", "this nation", "this island"


def _opening_fault(kept: Sequence[Token]) -> str | None:
    lower = [token.text.lower() for token in kept if token.text not in DOUBLE_QUOTES][:6]
    start, second = " ".join(lower).replace(" ,", ","), lower[1] if len(lower) > 1 else ""
    if start.startswith(words.CONNECTING_PHRASES) and not start.startswith("in addition to"):
        return next(phrase for phrase in words.CONNECTING_PHRASES if start.startswith(phrase)).strip(" ,")
    if re.match(r"the \d+ - year - old$", start) and kept[min(6, len(kept) - 1)].tag.startswith(("VB", "MD")):
        return "".join(lower[1:])
    if second in words.TIMES or (lower[:2] in (["earlier", "this"], ["later", "this"], ["so", "far"])):
        return None
    if lower and (lower[0] in words.CONNECTIVES or lower[0] in words.POINTING or lower[0] == "that"):
        return None if lower[0] == "both" and "and" in lower and "," not in lower else lower[0]
    return None


def _is_bare_number(tokens: Sequence[Token], index: int) -> bool:
    """A count of things that the sentence does not name, as in "to build only 72"."""
    token = tokens[index]
    if token.tag != "CD" or token.relation not in ("nsubj", "nsubjpass", "dobj") or is_year(token.text):
        return False
    counts_people = token.relation == "dobj" and tokens[token.head].text.startswith(("kill", "injur", "wound"))
    return not counts_people and not any(t.head == index and t.text in ("of", "in", "$", "£", "€") for t in tokens)


def _points_back(tokens: Sequence[Token], index: int, earlier: Sequence[Token]) -> bool:
    """Whether a word needs something that the earlier words of its own sentence do not supply."""
    token, lower = tokens[index], tokens[index].text.lower()
    head, following = tokens[token.head], tokens[min(index + 1, len(tokens) - 1)]
    is_main_subject = head.relation == "ROOT" and token.relation.startswith("nsubj")
    if token.tag == "PRP" and token.relation == "dobj":  # "a judge sentenced her" is not about the judge
        earlier = [other for other in earlier if other.head != token.head]
    earlier = [other for other in earlier if other.relation != "compound" or other.tag != "NN"]
    if lower in words.HE_OR_SHE:
        return is_main_subject or not any(_may_be_a_person(tokens, other) for other in earlier)
    if lower in words.THEY or lower in ("others", "ones") or _is_bare_number(tokens, index):
        is_group = lower in words.THEY and any(other.tag == "NNP" and other.relation == "nsubj" for other in earlier)
        has_plural = any(other.tag in ("NNS", "NNPS") or other.relation == "conj" for other in earlier)
        return (is_main_subject and lower in words.THEY) or not (has_plural or is_group)
    if lower in ("it", "its"):
        # "Iran said it would" has its antecedent. "Lee said it was" has not.
        is_reported_state = head.text in ("is", "was") and tokens[head.head].text.lower() in words.SAYING
        things = (o for o in earlier if o.tag == "NN" or (o.tag == "NNP" and not is_reported_state))
        return is_main_subject or next(things, None) is None
    if lower in words.DEMONSTRATIVES and token.tag in ("DT", "PDT", "JJ"):
        is_now = lower == "this" and following.text.lower() in words.TIMES
        return not is_now and following.tag not in ("IN", "WP", "WDT", "VBN", "VBG")
    if lower == "here":
        return True
    if lower in words.BACKWARD_ADVERBS and token.tag in ("RB", "IN") and token.relation in ("advmod", "prep"):
        has_event = any(
            other.tag in FINITE and other is not head and other.relation in ("ROOT", "advcl", "relcl")
            for other in earlier
        )
        is_bare = not any(other.head == index for other in tokens) and following.text.lower() not in (
            "this",
            "of",
            "than",
            *words.DAYS,
        )
        return is_bare and (head.relation == "ROOT" or not has_event or lower == "also")
    if (
        lower in words.BACKWARD_ADJECTIVES
        and token.relation in ("amod", "det")
        and head.text.lower() not in words.TIMES
    ):
        has_kin = any(other.tag in ("CC", "CD") or other.text.lower()[:4] == head.text.lower()[:4] for other in earlier)
        return not has_kin and not any(other.text in ("than", "as") for other in tokens[index:])
    return False


def _may_be_a_person(tokens: Sequence[Token], token: Token) -> bool:
    if token.tag == "NNP" and token.relation == "pobj":
        return tokens[token.head].text.lower() not in ("in", "at", "on")
    is_someone = token.tag == "NNP" or (token.tag == "NN" and noun_sense(token.text) in (PERSON, None))
    return is_someone and token.relation in ("nsubj", "nsubjpass", "dobj", "poss", "appos")


def _points_at_the_dateline(tokens: Sequence[Token], token: Token) -> bool:
    is_this_place = token.text == "this" and token.relation == "det" and noun_sense(tokens[token.head].text) in _PLACES
    return is_this_place or token.text == "here"


def dangling_word(sentence: Sentence, kept: Sequence[int], *, is_lead: bool) -> str | None:
    """A word among the kept tokens that points at something outside them."""
    tokens = [sentence.tokens[index] for index in kept]
    if word := _opening_fault(tokens[:8]):
        return word
    if is_lead and tokens[0].tag != "PRP":  # only its dateline came before it
        return next((token.text for token in tokens if _points_at_the_dateline(sentence.tokens, token)), None)
    text = " ".join(token.text.lower() for token in tokens).replace(" ,", ",").replace(" .", ".")
    if phrase := next((phrase for phrase in words.ASIDES_THAT_POINT if phrase in text), None):
        return phrase.strip(",.")
    suspects = (
        (place, token) for place, token in enumerate(tokens) if token.tag == "CD" or token.text.lower() in _SUSPECTS
    )
    return next(
        (t.text.lower() for place, t in suspects if _points_back(sentence.tokens, kept[place], tokens[:place])), None
    )
