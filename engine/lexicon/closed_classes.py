"""The closed classes of words that a statement's truth turns on. They are rules, and no model may overrule them."""

NEGATIONS = frozenset("not n't no never none nobody nothing nowhere neither nor without cannot".split())
LIMITS = NEGATIONS | frozenset(
    """hardly scarcely barely rarely seldom deny denies denied denying refuse refuses refused refusing fail fails failed
    failing unable if unless provided providing assuming until whether except excluding barring pending depending
    only""".split()
)
HEDGES = frozenset(
    """may might can could would should possibly possible perhaps probably probable likely unlikely maybe apparently
    apparent allegedly alleged reportedly supposedly purportedly purported presumably presumed seemingly seem seems
    seemed appear appears appeared suspected believed thought rumored rumoured unconfirmed estimated expected potential
    potentially considered arguably preliminary theoretically nearly almost roughly although though despite albeit
    whereas""".split()
)
SAYING = frozenset(
    """say says said saying tell tells told telling according report reports reported reporting claim claims claimed
    claiming announce announces announced add adds added adding quote quotes quoted quoting cite cites cited citing
    believe believes argue argues argued arguing warn warns warned warning insist insists insisted assert asserts
    asserted contend contends contended allege alleges alleging suggest suggests suggested write writes wrote stated
    noted noting estimate estimates accuse accuses accused accusing testified""".split()
)
