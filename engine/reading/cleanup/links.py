"""What of a web address may be passed on. Only parts that are known to name a page are kept."""

import re
from urllib.parse import unquote

EMAIL = re.compile(r"[^\s@/<>()\[\],;]+@[\w-]+(?:\.[\w-]+)+")
_PARTS = re.compile(
    r"(?P<scheme>https?://)?(?P<sign_in>[^/?#]*@)?(?P<host>(?:[\w.-]+|\[[\da-f:]+\])(?::\d+)?)(?P<page>[/?#].*)?",
    re.IGNORECASE,
)
_DEEPEST_ENCODING = 4

# A query's names are compared without case, "_" or "-". These count only with a number: "p=" may also be a password.
_NUMBER_NAMES = frozenset("p t f pg page paged no num idx idxno nid cid tid aid rid".split())
_THINGS = "abstract|art|article|artikel|content|doc|document|entry|item|news|node|paper|post|release|story|thread|topic"
_PAGE_NAME = re.compile(
    rf"(?:{_THINGS}|video|file|record|report|page)(?:id|no|number)|{_THINGS}|id|v|title|slug|curid|oldid|option|view"
    r"|doi|pmid|pmcid|isbn|arnumber|relid|prid|lang"
)
_PAGE_VALUE = re.compile(r"[\w .,:/()'+-]{1,120}")
# A signed token, or a run of letters and digits that is longer than a page's key (an MD5 has 32).
_TOKEN = re.compile(r"eyJ[\w-]+\.[\w-]+|[A-Za-z\d]{33}")

_SESSION = re.compile(r"(?:;|%3B)[\w.-]+(?:=|%3D)[^/]*|/\((?:[A-Z]\([\w-]+\))+\)", re.IGNORECASE)  # Java's; ASP.NET's
_INNER_SIGN_IN = re.compile(r"(?<=//)[^/]*@")  # an archive's address holds the page's own
_NOT_A_NAME = re.compile(r"\w\w=|:[^/]*@|eyJ[\w-]+\.[\w-]+")  # a parameter, a sign-in or a signed token
_NAMED_SECRET = re.compile(
    r"/(?:[\w-]*token|(?:api[_-]?)?key|secret|auth|\w*sess(?:ion)?[_-]?(?:id)?|sid)/[\w-]*?(?=\w*\d)\w{12}",
    re.IGNORECASE,
)


def _decoded(text: str) -> str:
    """An address inside another is encoded once more each time."""
    for _ in range(_DEEPEST_ENCODING):
        text = unquote(text)
    return text


def _public_path(path: str) -> str:
    """It ends before the first step that is private."""
    path = _INNER_SIGN_IN.sub("", _SESSION.sub("", path))
    if secret := _NAMED_SECRET.search(path):
        path = path[: secret.start() + 1]
    steps = []
    for step in path.split("/"):
        plain = _decoded(step)
        if EMAIL.search(plain) or _NOT_A_NAME.search(plain):
            steps.append("")
            break
        steps.append(step)
    return "/".join(steps)


def _names_the_page(parameter: str) -> bool:
    name, _, value = _decoded(parameter).partition("=")
    name = re.sub("[_-]", "", name.lower())
    if name in _NUMBER_NAMES:
        return value.isdecimal()
    return bool(_PAGE_NAME.fullmatch(name) and _PAGE_VALUE.fullmatch(value)) and not _TOKEN.search(value)


def _public_page(page: str) -> str:
    path, _, query = page.partition("?")
    kept = "&".join(filter(_names_the_page, re.split("&amp;|[&;]", query)))
    return _public_path(path) + (f"?{kept}" if kept else "")


def public_link(link: str) -> str | None:
    """None if its host cannot be told from a password."""
    parts = _PARTS.fullmatch(link)
    if parts is None or (parts["sign_in"] and "@" in (parts["page"] or "").partition("?")[0].replace("/@", "")):
        return None
    page, _, fragment = (parts["page"] or "").partition("#")
    is_route = fragment.startswith(("/", "!/"))  # some sites choose the page by it
    route = f"#{_public_page(fragment)}" if is_route else ""
    return f"{parts['scheme'] or ''}{parts['host']}{_public_page(page)}{route}"
