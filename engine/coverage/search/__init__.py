"""Choosing the set of sentences that covers the most and reads well. `method.select` takes these steps in turn:

goal       which sentences may be chosen, and what a word of summary is worth
shortlist  the few dozen that are worth a close look, and what the clarity model says of them
costs      their risks, at the rates in `prices`, as a `problem` that is only arrays
choice     the best summary that `beam` finds, and then the user's exclusions and pins
order      the order in which it is read

An *index* numbers a sentence in the corpus, and a *place* numbers it on the shortlist. An *option* is a shortlisted
sentence, whole or trimmed: the whole ones come first, so their numbers are their places. A *state* is a summary so far.

`training/thresholds.py` measures what each price and threshold here does.
"""
