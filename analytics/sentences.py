"""Which sentences and headlines can be shown on their own. The word lists are English; the rest is general."""

import re

_DATELINE = re.compile(
    r"^(?:[•*>·–—-]+\s*"
    r"|(?:[^()\n]{0,45}\s)?\([A-Z][\w .,&/'’-]{1,30}\)\s*(?:[-–—―:]+\s*|(?<=[A-Z]{2}\)\s)(?=[A-Z]))"
    r"|\([A-Z][\w .,&/'’-]{1,30}\)\s*(?=[A-Z])"
    r"|[A-Z][A-Z.'’ /-]{2,30}(?:,\s*[A-Z][\w. ]{1,20}){0,2}\s*(?:[–—―•|:]+|-{2,}|-\s)\s*"
    r"|[A-Z]{4,}(?: [A-Z]{2,})?, [A-Z][a-z]+\.?(?: [A-Z][a-z]+)?? (?=(?:An?|The|In|After)\b))"
    r"(?=[\"“‘']?[A-Z\d])"
)
_BOILERPLATE = re.compile(
    r"https?://|www\.|pic\.twitter|\S@\w+\.|©|\||\b(?:click (?:here|to)|sign up|subscribe|newsletter|"
    r"all rights reserved|copyright \d|read more|follow (?:us|him|her|@)|contributed to this|getty images|"
    r"(?:ap|file) photo|(?:photos?|image|video|credit|caption)(?: by|:)|advertisement|your (?:browser|inbox)|"
    r"javascript|cookies|this (?:story|article|post|video) (?:has|was|is|will|first|originally)|"
    r"story highlights|continued? (?:reading|below)|editor['’]s note|check back|stay with|download (?:the|our)|"
    r"(?:image|media|hide|toggle) caption|replay video|must watch)\b|"
    r"^(?:(?:updated?|published|posted|related|watch|read|more|see also|photo|file)\s*[:–—-]|by \w+ \w+(?:,|$))|"
    r"[,(] ?(?:left|right|center|centre|pictured)[,)]",
    re.IGNORECASE,
)
_DANGLING = re.compile(
    r"\W*(?:He|She|It|They|We|I|You|His|Her|Its|Their|Our|My|But|And|Or|So|Yet|Still|Also|However|Meanwhile|"
    r"Instead|Then|That|This|These|Those|There|Here|Such|Both|Neither|Another|Other|Others|Nevertheless|"
    r"Moreover|Later|Now|Indeed|In addition|For example|As a result|At the same time)\b"
)
_PERSONAL = re.compile(r"\b(?:I|[Ww]e|[Yy]ou|[Yy]our|[Oo]ur|my)\b")
_ENDED = re.compile(r"(?<!\.\.)[.!?。！？।؟][\"”’')」』]*$")
_CUT_SHORT = re.compile(r"(?:\.\.\.|…)\W*$")
_UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]")

_SUFFIX = re.compile(r"\s+(?:[|•·»]|[-–—]{1,2}|::)\s+((?:(?!\s[|•·»–—-]\s).){1,45})$")
_LABEL = re.compile(
    r"^(?:(?:breaking(?: news)?|update[ds]?(?: \d+)?|watch(?: live)?|video|exclusive|live(?: updates)?|"
    r"just in|the latest|rpt|corrected|wrapup \d+)\s*(?::|-(?=[A-Z])|\s[-–—|])\s*)+",
    re.IGNORECASE,
)
_NOT_NEWS = re.compile(
    r"^(?:opinion|analysis|editorial|column|fact.?check|how|why|what|who|here|this|the case)\b|"
    r"\b(?:takeaways|things to|to know|live blog|explained)\b",
    re.IGNORECASE,
)


def without_dateline(sentence: str) -> str:
    """Drop a leading bullet, place or agency, as in "PARIS (AP) — ". What is left is still verbatim."""
    return _DATELINE.sub("", sentence, count=1)


def sentence_quality(sentence: str) -> float:
    """From 0 for boilerplate, a caption or a byline, to 1 for a statement that needs no context."""
    if _BOILERPLATE.search(sentence):
        return 0
    length = word_count(sentence)
    faults = [
        (length < 8, 0.2),
        (length > 50, 0.4),
        (length > 80, 0.2),
        (not _ENDED.search(sentence), 0.1),
        (sentence[:1].islower() or sentence.isupper(), 0.1),
        (dangles(sentence), 0.15),
        (sentence.startswith(('"', "“", "‘", "'", "(")), 0.2),
        (_has_loose_quote(sentence), 0.2),
        (sentence.endswith(("?", "？")), 0.2),
        (_PERSONAL.search(sentence), 0.5),
    ]
    return _product(faults)


def dangles(sentence: str) -> bool:
    """Whether it opens with a word, such as "He" or "But", that leans on the sentence before."""
    return bool(_DANGLING.match(sentence))


def bare_headline(headline: str, source: str | None = None) -> str:
    """Drop labels such as "UPDATE 2-" and the outlet's name after a dash or a bar."""
    bare = _LABEL.sub("", headline.strip())
    while (suffix := _SUFFIX.search(bare)) and _is_credit(suffix, source):
        bare = bare[: suffix.start()]
    return bare or headline


def headline_quality(headline: str) -> float:
    """From near 0 to 1 for a whole headline that says what happened."""
    length = word_count(headline)
    faults = [
        (length < 3, 0.3),
        (length < 6, 0.7),
        (length > 16, 0.8),
        (_CUT_SHORT.search(headline), 0.4),
        ("?" in headline or "？" in headline, 0.6),
        (_NOT_NEWS.search(headline), 0.6),
        (_PERSONAL.search(headline), 0.8),
        (headline.isupper(), 0.8),
        (_BOILERPLATE.search(headline), 0.5),
    ]
    return _product(faults)


def word_count(text: str) -> int:
    """In scripts without spaces, two characters count as a word."""
    return len(text.split()) + (0 if text.isascii() else len(_UNSPACED.findall(text)) // 2)


def outlet_key(name: str) -> str:
    """What "The Daily Star", "Daily Star (UK)" and "www.dailystar.com" have in common."""
    name = re.sub(r"^(?:the |www\.)|\s*(?:\(| - ).*|(?:\.[a-z]{2,3}){1,2}$", "", name.casefold())
    return "".join(filter(str.isalnum, name))


def _is_credit(suffix: re.Match[str], source: str | None) -> bool:
    name, rest = suffix[1], suffix.string[: suffix.start()]
    if source and outlet_key(name) and outlet_key(name) in outlet_key(source):
        return word_count(rest) >= 2
    if word_count(rest) < 4:
        return False
    is_name = word_count(name) <= 4 and (
        name.istitle() or name[:1].isupper() and not rest.istitle() and name.split()[-1][:1].isupper()
    )
    return "|" in suffix[0] or bool(re.search(r"\w\.(?:com|org|net)\b", name)) or is_name


def _has_loose_quote(sentence: str) -> bool:
    return (sentence.count('"') + sentence.count("“") + sentence.count("”")) % 2 == 1


def _product(faults: list[tuple[object, float]]) -> float:
    quality = 1.0
    for present, factor in faults:
        if present:
            quality *= factor
    return quality
