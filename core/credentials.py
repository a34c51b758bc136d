"""The query parameters that carry a credential, by their names."""

import re

_CREDENTIAL = re.compile(
    r"(token|secret|passw(or)?d|signature|credentials?|session[-_]?id|(api|access|feed|private)[-_.]?key)$"
    r"|(^|[_.-]|api|access|feed|private)(auth|pass|pwd|sig|jwt)$",
    re.IGNORECASE,
)
_DOUBTFUL = re.compile(r"token|secret|passw|credential|(^|[_.-])key$", re.IGNORECASE)


def is_credential(name: str) -> bool:
    """Such a parameter can be dropped from any link without changing which page it names."""
    return _CREDENTIAL.search(name) is not None


def may_be_credential(name: str) -> bool:
    """A plain `key` may as well be an article's number, and `secretaria` a ministry."""
    return is_credential(name) or _DOUBTFUL.search(name) is not None
