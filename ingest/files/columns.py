"""Which column feeds which field."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

from newsloom.core import limits
from newsloom.core.errors import InputError

# The best name first, as its `_words` run together. "lead" stands in for a text that is missing or cut, and
# "time" completes a date. "keywords" and "category" are absent on purpose: they are often the labels that an
# analysis is to be checked against.
_NAMES = {
    "title": "title headline headlinemain headlinetext heading head hed titre titel titulo titolo baslık "
    "tieuđe 标题 標題 新闻标题 题目",
    "text": "text fulltext body bodytext maintext content fullcontent textcontent contenttext plaintext "
    "cleantext rawtext contents article bodyhtml contenthtml blocksbody tweet tweettext transcript texte "
    "contenu inhalt texto contenido testo metin icerik noidung 正文 内容 內容 新闻内容",
    "lead": "description abstract summary leadparagraph lead shortdescription standfirst teaser excerpt "
    "snippet trailtext 摘要",
    "published": "published publishedat publishedon publishdate publisheddate datepublished datepublish "
    "publicationdate datepublication pubdate datetimepub publishedtime publishtime publicationtime pubtime "
    "publisheddatetime publishdatetime publicationdatetime publishedutc datetime date seendate timestamp "
    "posted postedat postedon dateposted posteddate postdate createdat created createddate datecreated "
    "createdutc releasedate day datum fecha tarih ngay ngayđang 发布时间 发布日期 發布時間 日期",
    "time": "time 时间 時間",
    "source": "source sourcename sourcetitle medianame publication publicationname publisher publishername "
    "outlet outletname mediaoutlet newspaper paper sitename site sourcedomain domain quelle fuente kaynak "
    "nguon 来源 來源 媒体",
    "url": "url link permalink canonicalurl href 链接 网址",
    "lang": "lang language languagecode langcode langue sprache idioma 语言",
    "id": "id docid documentid storiesid uuid guid uri 编号",
    "tags": "tags tag 标签 標籤",
}
_RANKS = {name: (role, rank) for role, names in _NAMES.items() for rank, name in enumerate(names.split())}
_STANDS_IN_FOR = {"lead": "text", "time": "published"}
_FILLERS = frozenset({"article", "news", "story", "web", "fields", "rendered", "of", "the"})
_WORD_BREAK = re.compile(r"[\W_]+|(?<=[a-z])(?=[A-Z])")
_REMARK = re.compile(r"\([^()]*\)")

TOO_DEEP = f"it is nested over the limit of {limits.NESTING} levels; flatten it"

Plan = Mapping[str, tuple[str, ...]]
"""For each field that has any, the columns that can feed it, the best first."""


def plan_columns(columns: Iterable[str], mapping: Mapping[str, str]) -> Plan:
    return _plan(tuple(columns), tuple(mapping.items()))


def has_prose(plan: Plan) -> bool:
    return "title" in plan or "text" in plan or "lead" in plan


def field_of(role: str) -> str:
    return _STANDS_IN_FOR.get(role, role)


def flatten(values: Mapping[str, object], prefix: str = "", depth: int = 0) -> dict[str, object]:
    """Nested objects as dotted names."""
    if depth > limits.NESTING:
        raise InputError(TOO_DEEP)
    flat: dict[str, object] = {}
    for name, value in values.items():
        if isinstance(value, dict):
            flat.update(flatten(value, f"{prefix}{name}.", depth + 1))
        else:
            flat[prefix + name] = value
    return flat


@lru_cache(maxsize=1024)
def _plan(columns: tuple[str, ...], mapping: tuple[tuple[str, str], ...]) -> Plan:
    plan = {field: found for field, wanted in mapping if (found := _named(wanted, columns))}
    taken = {column for found in plan.values() for column in found}
    mapped = dict(mapping)
    known = sorted((ranked, column) for column in columns if (ranked := _rank(column)))
    for (role, _), column in known:
        if field_of(role) not in mapped and column not in taken:
            plan[role] = (*plan.get(role, ()), column)
    return plan


def _named(wanted: str, columns: tuple[str, ...]) -> tuple[str, ...]:
    if not wanted:
        return ()
    if wanted in columns:
        return (wanted,)
    return tuple(column for column in columns if _words(column) == _words(wanted))[:1]


def _rank(column: str) -> tuple[str, int] | None:
    words = _words(_REMARK.sub("", column))
    return _RANKS.get("".join(words)) or _RANKS.get("".join(word for word in words if word not in _FILLERS))


def _words(column: str) -> list[str]:
    """The words of a name, in lower case and without accents."""
    bare = "".join(char for char in unicodedata.normalize("NFKD", column) if not unicodedata.combining(char))
    return [word.lower() for word in _WORD_BREAK.split(bare) if word]
