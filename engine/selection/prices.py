"""What each risk to the reader costs, as the words of summary that one would give up to be rid of it."""

DOUBT = 9  # a word that points at something missing
RISK = 6  # a deletion that leaves the sentence ungrammatical, untrue or vague
REPEAT = 6  # a fact said twice
WEAK_OPENING = 1  # for each factor of e by which another sentence is likelier to state the main event
