"""The deletions that leave a sentence true and grammatical."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, pairwise

from engine.language.sentence import Sentence
from engine.selection import vocabulary as words
from engine.selection.adjuncts import asides, days, further_deeds, links, role_adjuncts, set_off_adjuncts, thats
from engine.selection.phrasing import Span, Tree
from engine.selection.selector import Deletions

_PROTECTED = words.NEGATIONS | words.CONDITIONS | words.HEDGES | words.SAYING
_MOST_SPANS = 4


def _is_safe(tree: Tree, span: Span) -> bool:
    start, end = span
    if any(tree.quoted[start:end]) or not _PROTECTED.isdisjoint(tree.lower[start:end]):
        return False
    if any(token.tag in ("``", "''") or token.text in ("'", "‘") for token in tree.tokens[start:end]):
        return False
    if start == 0 and not words.DEMONSTRATIVES.isdisjoint(tree.lower[:end]):
        return False  # "After that vote," shows that the rest leans on the sentence before
    last_word = next((token for token in tree.tokens[start:end][::-1] if token.relation != "punct"), tree.tokens[start])
    if start and "CC" in (tree.tokens[start - 1].tag, last_word.tag):
        return False  # it would leave half of an "and"
    if tree.lower[start:end].count("(") != tree.lower[start:end].count(")") or end >= len(tree.tokens):
        return False
    # Nothing that stays may depend on what goes, and the cut must fall between words.
    orphans = any(
        start <= token.head < end and token.relation != "punct" and not start <= index < end
        for index, token in enumerate(tree.tokens)
    )
    inside_word = any(
        edge > 0 and tree.tokens[edge - 1].end == tree.tokens[edge].start and tree.word(edge) not in (",", ".")
        for edge in span
    )
    return not (orphans or inside_word or any(token.relation == "ROOT" for token in tree.tokens[start:end]))


def trimmings(sentence: Sentence, quoted: Sequence[bool]) -> list[tuple[Span, ...]]:
    """Each set of deletions that may be made together, starting with none."""
    tree = Tree(sentence, quoted)

    def safe(*finders: Callable[[Tree], Iterator[Span | None]]) -> list[Span]:
        return [
            span
            for span in dict.fromkeys(span for find in finders for span in find(tree))
            if span and _is_safe(tree, span)
        ]

    # Words that carry no news go all together or not at all, which keeps the choices few.
    filler = safe(links, days, thats)
    optional = safe(asides, set_off_adjuncts, further_deeds, role_adjuncts)[:_MOST_SPANS]
    found: dict[tuple[Span, ...], None] = {(): None}
    for group in (group for size in range(len(optional) + 1) for group in combinations(sorted(optional), size)):
        if all(a[1] <= b[0] for a, b in pairwise(group)):
            spans = list(group)
            for span in filler:
                spans += [span] * all(span[1] <= start or end <= span[0] for start, end in spans)
            found[tuple(sorted(spans))] = None
    return list(found)


def without(sentence: Sentence, spans: Sequence[Span]) -> tuple[str, Deletions]:
    """The trimmed text, and the characters that were deleted."""
    tokens, deleted, text, cursor = sentence.tokens, [], "", 0
    for start, end in spans:
        at_front = not text and cursor == tokens[start].start
        first, last = (cursor, tokens[end].start) if at_front else (tokens[start - 1].end, tokens[end - 1].end)
        text += sentence.text[cursor:first]
        deleted.append((first, last))
        cursor = last
    text += sentence.text[cursor:]
    if spans[0][0] == 0 and text.split()[0].islower():
        text = text[0].upper() + text[1:]
    return text, tuple(deleted)
