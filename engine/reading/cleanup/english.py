"""Whether an article is in English."""

import re
from collections.abc import Sequence

from sumlens.engine.lexicon.stemming import is_word

# Each list leaves out what the other's languages share, such as "a", "in", "is", "was" and "die".
_ENGLISH = frozenset(
    """the and of that with this from they were have has been said which would their there are not but his she
    it its who what when you your after about by at to be""".split()
)
_FOREIGN = frozenset(
    """le la les des du et est une dans pour qui que sur pas au aux el los las del y en por una con para se su
    al der das und ist nicht von mit den dem ein eine sich auf für im zu il di che della sono não uma os em da
    com het een van dat op zijn voor niet och att är på som til og av ikke się nie że yang dan ve bir ja și
    cu""".split()
)
_WORD = re.compile(r"[^\W\d_]+")
_PLAINLY_ENGLISH = 0.15  # ordinary prose has about 0.27
_SAMPLE = 6_000  # characters


def is_english(paragraphs: Sequence[str]) -> bool:
    """Names and quotations may be foreign: it is the words between them that count."""
    text = " ".join(paragraphs)
    step = max(1, len(text) // _SAMPLE)
    text = " ".join(text[start : start + 500] for start in range(0, len(text), 500 * step)) if step > 1 else text
    if not text.isascii() and len(re.findall(r"[^\W\d\x00-\u024f]", text)) > len(re.findall("[A-Za-z]", text)) / 2:
        return False  # mostly another script
    words = text.lower().split()
    english = sum(map(_ENGLISH.__contains__, words))
    if english >= _PLAINLY_ENGLISH * len(words):
        return True
    outside_quotes = re.sub(r'"[^"]*"|“[^”]*”|«[^»]*»', " ", text)
    own_words = _WORD.findall(outside_quotes) or _WORD.findall(text)
    plain = [word.lower() for word in own_words if word.islower() or text.isupper()]
    if sum(map(_FOREIGN.__contains__, plain)) > max(1, english):
        return False
    longer = [word for word in plain if len(word) > 3][:300]
    return sum(map(is_word, longer)) >= (0.3 if english > len(words) / 12 else 0.6) * len(longer)
