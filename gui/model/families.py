"""The families under which the Methods menu lists the methods."""

from sumlens.engine.methods import METHODS, Method

_FAMILIES = {
    "For readers": ("coverage", "coverage-trim"),
    "By repeated words and roles": ("srlsum", "term", "centroid", "centroid-srl"),
    "By likeness of words": ("lexrank", "lexrank-srl", "meaning", "submodular"),
    "By likeness of grammar": ("sabk", "tabk", "msk", "ck", "dtk", "trigram"),
    "Baselines": ("lead", "random"),
}


def by_family() -> dict[str, list[Method]]:
    """A method in no family, such as a plug-in's, comes last."""
    rest = dict(METHODS)
    families = {family: [rest.pop(name) for name in names] for family, names in _FAMILIES.items()}
    return families | ({"Others": list(rest.values())} if rest else {})
