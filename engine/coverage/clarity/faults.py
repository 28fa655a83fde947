"""The faults that keep a sentence out of a summary, whatever stands before it."""

import re
from collections.abc import Sequence

from sumlens.engine.coverage.clarity import word_lists as words
from sumlens.engine.language.labels import FINITE
from sumlens.engine.language.quotes import DOUBLE_QUOTES
from sumlens.engine.language.sentence import Sentence, Token
from sumlens.engine.reading.cleanup.datelines import strip_dateline

_LONGEST = 60
_PLAINLY_FINITE = ("is", "are", "was", "were", "has", "have", "will", "would")  # "believed" may open an aside
_SUBJECTS = ("nsubj", "nsubjpass", "csubj", "expl")
_STRAY = re.compile(
    r"^[^\w\"“'‘`$£€]|^_|(?:[;:,]|--|\.\.\.)\W*$"  # odd punctuation at either end
    r"|^[A-Z][A-Z .,-]{3,}(?:\([\w ,]+\) ?)?(?:--|[:_—–]| - )|^[A-Z.]{2,} [\w .]{0,30}[A-Z]{3} (?:--|—)"  # a slug
    r"|^\w+\.? \d+ ?:|^\w+:|^[QA]\. "  # an entry of a timeline or a transcript
    r"|^(?:(?:[A-Z][\w.]*|\d+),? ){1,6}(?:--|[—–]) (?!.*(?:--|[—–]))[A-Z]"  # a dateline
    r"|^.{0,50}(?:\(\w+\) ?(?:--|_)|\._)"  # or one with an agency
    r"|^(?:[A-Z]+ ){4}.*[a-z]|^Which "  # a heading run in, or an afterthought
    r"|https?:|www\.|\w@\w"
)
_MISPRINT = re.compile(
    r' ,\S|[a-z]{2},"?[A-Za-z]{2}|\S@(?!\w)'  # a misplaced space, or a typesetter's code
    r"|\b(?!had had|that that|in in|is is|great great|again and)([a-z]{2,}(?: [a-z]+)?) \1\b(?![-'’])"  # "the the"
)
_FORMULA = re.compile(r"[_^]\{|\$[^$]*\\[A-Za-z{]|[∑∏∫∈]")
_EXHIBIT = re.compile(r"\b(?:Fig\.|Figure|Table|Eq\.|Equation|Algorithm) \(?[\dIVX]+\b")
_SINGLE_OPENING, _SINGLE_CLOSING = re.compile(r"(?:^|[ (])['‘`][A-Za-z]"), re.compile(r"\S['’](?!\w)")


def _is_fragment(sentence: Sentence) -> bool:
    tokens = sentence.tokens
    root = next(index for index, token in enumerate(tokens) if token.head == index)
    children = [token for token in tokens if token.head == root]
    verbs = [tokens[root], *(token for token in children if token.relation.startswith("aux"))]
    finite = any(token.tag in (*FINITE, "VBN") for token in verbs)
    is_report = tokens[root].text in ("said", "says") and any(token.relation == "ccomp" for token in children)
    return not (is_report or (finite and any(token.relation in _SUBJECTS for token in children)))


def _has_a_misprint(sentence: Sentence) -> bool:
    """The comma of "Lee, was there" is one too."""
    tokens = sentence.tokens
    comma = next((index for index, token in enumerate(tokens[:-1]) if token.text == ","), 0)
    subject, verb = tokens[comma - 1], tokens[min(comma + 1, len(tokens) - 1)]
    is_its_verb = verb.text in _PLAINLY_FINITE and subject.head in (comma + 1, verb.head)
    return bool(_MISPRINT.search(sentence.text) or (comma and subject.relation in _SUBJECTS and is_its_verb))


def _has_half_a_pair(text: str, tokens: Sequence[Token]) -> bool:
    odd_quotes = sum(token.text in DOUBLE_QUOTES for token in tokens) % 2 == 1
    unclosed_single = bool(_SINGLE_OPENING.search(text)) and not _SINGLE_CLOSING.search(text)
    stray_single = bool(re.search(r"[.,!?]['’](?!['\w])", text)) and not _SINGLE_OPENING.search(text)
    return odd_quotes or unclosed_single or (stray_single and "''" not in text) or text.count("(") != text.count(")")


def fixed_fault(
    sentence: Sentence, in_quotation: bool, *, speaker_is_known: bool, has_capitals: bool = True
) -> str | None:
    """A fault that no trimming can mend. `in_quotation` is whether the sentence starts inside one."""
    text, tokens = sentence.text, sentence.tokens
    if _has_half_a_pair(text, tokens) or (in_quotation and tokens[0].text not in DOUBLE_QUOTES):
        return "it is only part of a quotation"
    if tokens[0].text in DOUBLE_QUOTES and tokens[-1].text in DOUBLE_QUOTES and text.count(tokens[0].text) <= 2:
        return "it is a quotation with no speaker"
    starts_small = has_capitals and text[0].islower() and not tokens[0].text[1:2].isupper()
    if starts_small or _STRAY.search(text) or strip_dateline(text) != text or _is_fragment(sentence):
        return "it is not a complete sentence"
    if _has_a_misprint(sentence):
        return "it seems to have a misprint"
    if _FORMULA.search(text):
        return "it has a formula, whose symbols only its own text explains"
    if exhibit := _EXHIBIT.search(text):
        return f"its “{exhibit[0]}” is not in the summary"
    if "?" in text[-3:]:
        return "it is a question"
    if text.count(" ") >= _LONGEST:
        return f"it has over {_LONGEST} words"
    if not speaker_is_known:
        for token in tokens:
            if token.text.lower() in words.SPEAKER and token.tag.startswith("PRP"):
                return f"its “{token.text}” needs the speaker and the occasion"
    return None
