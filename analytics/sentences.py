"""Which sentences and headlines can be shown on their own. `conventions` adds other languages."""

import math
import re
from collections.abc import Sequence

from newsloom.analytics import conventions
from newsloom.language.spelling import UNSPACED, lower_case

_CAPITALS = r"[A-Z][A-Z.'’/-]{2,20}(?:\ [A-Z.'’/-]{2,20}){0,3}(?:,\ [A-Z][\w.]{1,15}(?:\ [A-Z]\w+)??){0,2}"
_CREDIT = r"\([A-Z][\w\ .,&/'’-]{1,30}\)"
_DATELINE = re.compile(
    rf"""^(?:
        [•*>·×–—-]+ | CLOSE\s                                      # a bullet or a button
      | (?:[^()]{{0,45}}\s)?{_CREDIT}\s*[-–—―:]+                   # Paris (Agency) -
      | (?:[^()]{{0,30}}\s?)?\((?:AP|AFP|UPI|CNN\w*|Reuters)\)     # Paris (AP)
      | (?:{_CAPITALS}\s)?{_CREDIT}                                # PARIS (Agency)
      | {_CAPITALS}\s*(?:[–—―•|:]+|-{{2,}}|-\s)                    # PARIS, France -
      | {_CAPITALS}\s(?=(?:An?|The|After)\s)                       # PARIS The
    )\s*(?=["“‘']?[A-Z\d])""",
    re.VERBOSE,
)
_BOILERPLATE = re.compile(
    r"""https?://|www\.|pic\.twitter|@(?<=\S@)\w+\.|©|\|
    | \b(?:click\ (?:here|to)|sign\ up\ (?:for|to|here|now)|subscribe|newsletters?|all\ rights\ reserved
      | copyright\ \d+|read\ more|follow\ (?:us|him|her)\ on|contributed\ to\ this|getty\ images
      | (?:ap|file)\ photo|photos?\ by|advertisement|your\ (?:browser|inbox|notification)|javascript
      | uses?\ cookies|this\ (?:story|article|post|video|transcript)|story\ highlights
      | continued?\ (?:reading|below)|editor['’]s\ note|check\ back|download\ (?:the|our)
      | (?:image|media|hide|toggle|enlarge\ this)\ (?:caption|copyright|playback|image)|replay\ video)\b
    | \b(?:photos?|image|video|credit|caption):
    | ^(?:updated?|published|posted|related|watch|read|more|see\ also|file)\s*[:–—-]
    | ^by\ \w+\ \w+(?:,|$)
    | [,(]\ ?(?:left|right|center|centre|pictured)[,)]""",
    re.VERBOSE,
)
"""For text in lower case: IGNORECASE would double the cost."""
# Captions use the present tense, and give the whole date where a report would name the weekday.
_CAPTION = re.compile(
    r"\b(?:speaks|appears|arrives|listens|gestures|walks|poses|waves|is (?:seen|shown)) "
    r"(?:at|as|during|to (?:reporters|supporters|the media)|outside|with)\b|"
    r"day, [A-Z][a-z.]+ \d\d?, \d{4}|"
    r"(?:,|\bon|\bthis|\bearly) [A-Z][a-z.]+ \d\d?, \d{4}(?:\.$|,? (?:in|at) [A-Z])"
)
_DANGLING = re.compile(
    r"\W*(?:He|She|It|They|We|I|You|His|Her|Its|Their|Our|My|But|And|Or|So|Yet|Still|Also|However|Meanwhile|"
    r"Instead|Then|That|This|These|Those|There|Here|Such|Both|Neither|Another|Other|Others|Nevertheless|"
    r"Moreover|Later|Now|Indeed|In addition|For example|As a result|At the same time)\b"
)
_PERSONAL = re.compile(r"\b(?:I|[Ww]e|[Yy]ou|[Yy]our|[Oo]ur|my)\b")
_CONTINUES = re.compile(r"\b(?:added|also (?:said|told)|he said|she said)\b")
_ENDED = re.compile(r"(?<!\.\.)[.!?。！？।؟][\"”’')」』]*$")
_CUT_SHORT = re.compile(r"(?:\.\.\.|…)\W*$")
_UNSPACED = re.compile(f"[{UNSPACED}]")

_SUFFIX = re.compile(r"\s+(?:[|•·»]|[-–—]{1,2}|::)\s+(\S(?:(?!\s[|•·»–—-]\s).){0,60})$")
_LABEL = re.compile(
    r"^(?:(?:breaking(?: news)?|update[ds]?(?: \d+)?|watch(?: live)?|video|exclusive|live(?: updates)?|"
    r"just in|the latest|rpt|corrected|wrapup \d+)\s*(?::|(?<=[\dT])-|\s[-–—|])\s*)+",
    re.IGNORECASE,
)
_NOT_NEWS = re.compile(
    r"^(?:opinion|analysis|editorial|column|fact.?check|how|why|what|who|here|this|the case)\b|"
    r"\b(?:takeaways|things (?:to|we|you)|to know|live blog|explained)\b",
    re.IGNORECASE,
)


def without_dateline(sentence: str) -> str:
    """Drop a leading bullet, place or agency, as in "PARIS (AP) — ". What is left is still verbatim."""
    return _DATELINE.sub("", conventions.DATELINE.sub("", sentence, count=1), count=1)


def is_boilerplate(sentence: str) -> bool:
    """Whether it is a credit, a link or a plea to subscribe, and so no part of the news."""
    return bool(
        _BOILERPLATE.search(lower_case(sentence))
        or (not sentence.isascii() and conventions.BOILERPLATE.search(sentence))
    )


def sentence_quality(sentence: str) -> float:
    """From 0 for boilerplate, a caption or a byline, to 1 for a statement that needs no context."""
    if is_boilerplate(sentence):
        return 0
    length = word_count(sentence)
    faults = [
        (length < 8, 0.2),
        (length > 50, 0.4),
        (length > 80, 0.2),
        (not _ENDED.search(sentence), 0.1),
        (sentence[:1].islower() or sentence.isupper(), 0.1),
        (dangles(sentence), 0.15),
        (_CAPTION.search(sentence), 0.3),
        (sentence.startswith(('"', "“", "‘", "'", "(")), 0.2),
        (_has_loose_quote(sentence), 0.2),
        (sentence.endswith(("?", "？")), 0.2),
        (_PERSONAL.search(sentence), 0.5),
        (_CONTINUES.search(sentence), 0.5),
    ]
    return _product(faults)


def dangles(sentence: str) -> bool:
    """Whether it opens with a word, such as "He" or "But", that leans on the sentence before."""
    return bool(_DANGLING.match(sentence) or conventions.DANGLING.match(sentence))


def bare_headline(headline: str, source: str | None = None) -> str:
    """Drop labels such as "UPDATE 2-" and the outlet's name after a dash or a bar."""
    bare = _LABEL.sub("", headline.strip(" |"))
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
        (_BOILERPLATE.search(lower_case(headline)), 0.5),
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
    words = name.split()
    is_name = len(words) <= 4 and words[0][0].isupper() and words[-1][0].isupper()
    return is_name or "|" in suffix[0] or bool(re.search(r"\w\.(?:com|org|net)\b", name))


def _has_loose_quote(sentence: str) -> bool:
    return (sentence.count('"') + sentence.count("“") + sentence.count("”")) % 2 == 1


def _product(faults: Sequence[tuple[object, float]]) -> float:
    return math.prod(factor for present, factor in faults if present)
