"""Word segmentation and word classes."""

import re
from functools import cache, lru_cache

import numpy as np
from rjieba import Jieba

from newsloom.language.document import Offsets
from newsloom.language.gazetteer import Names, countries, listed_names
from newsloom.language.simplified import simplified_text

UNKNOWN = "?"
"""The class of a word that is not in jieba's dictionary."""
_STRETCH = re.compile(
    r"([\u3400-\u9fff\U00020000-\U0003134f]{1,1000})"
    r"|(?:https?://|www\.)[!-~]+|[A-Za-z0-9.+_-]{1,64}@[A-Za-z0-9.-]+\w"
    r"|[0-9]+(?:[.,:][0-9]+)+%?|[0-9A-Za-zÀ-ɏ]+(?:[-.'&][0-9A-Za-zÀ-ɏ]+)*%?"
    r"|[。！？!?]+|[^\W\d_\u3400-\u9fff]+|\S"
)
_PHONETIC = frozenset(
    "阿埃艾爱安昂奥澳巴芭拜班邦保堡鲍贝本彼毕宾波伯勃博卜布查茨达戴黛丹道德登邓迪狄蒂帝丁东杜敦顿多厄恩尔耳"
    "法凡菲费芬佛夫弗福甫盖甘冈戈哥格各根贡古瓜圭果哈海罕汉翰豪赫黑亨胡华霍基吉加贾杰捷金卡喀凯坎康考柯科克肯"
    "库夸奎昆拉莱赖兰朗劳勒雷蕾黎里理莉丽利连廉列林琳隆卢鲁路伦罗洛吕马玛迈麦曼梅门蒙米密敏明缪摩莫墨默姆穆"
    "纳娜乃奈南内尼妮涅宁纽努诺欧帕派潘庞培佩彭蓬皮珀泼朴普奇齐恰乔切钦琴琼丘冉热日茹瑞若撒萨塞赛桑瑟森沙莎"
    "珊山尚绍舍申圣施什史士舒朔丝思斯松苏索塔泰坦汤唐陶特滕提汀廷图托妥瓦万旺威韦维卫魏温文翁沃乌伍武西希锡"
    "夏肖谢辛欣休逊雅亚延扬耶叶伊依易因英尤约泽扎詹哲珍芝兹祖佐娃娅廖"
)
_UNIVERSAL = {
    tag: universal
    for universal, tags in {
        "PROPN": "nr nrt nrfg ns nt nz",
        "NOUN": "n ng vn an j l g eng",
        "TIME": "t tg s f",
        "VERB": "v vi vg vq",
        "ADJ": "a ag b z i",
        "ADV": "d dg df ad vd zg",
        "NUM": "m mg mq q",
        "ADP": "p",
        "PRON": "r rg rr rz",
        "CCONJ": "c",
        "PART": "u ud ug uj ul uv uz y k h",
        "INTJ": "e o",
    }.items()
    for tag in tags.split()
}


@cache
def known_names() -> Names:
    return countries("zh") | listed_names("chinese/names.tsv")


@cache
def _jieba() -> Jieba:
    jieba = Jieba()
    for form, (_, kind) in known_names().items():
        jieba.add_word(form, None, {"person": "nr", "place": "ns", "organisation": "nt"}[kind])
    return jieba


def segment(text: str) -> Offsets:
    offsets: list[int] = []
    for stretch in _STRETCH.finditer(simplified_text(text)):
        if not stretch[1]:
            offsets += stretch.span()
            continue
        start = stretch.start()
        for word in _join_transcriptions(_jieba().cut(stretch[1])):
            offsets += start, start + len(word)
            start += len(word)
    return np.array(offsets, dtype=np.int64).reshape(-1, 2)


@lru_cache(maxsize=300_000)
def word_class(word: str) -> str:
    """jieba's tag for a Simplified word: "nr" for a person, "ns" for a place, "v" for a verb, and so on."""
    return _jieba().tag(word, hmm=False)[0][1] if _jieba().has_word(word) else UNKNOWN


def universal_tag(word: str) -> str:
    if (tag := word_class(word)) != UNKNOWN:
        return _UNIVERSAL.get(tag, "X")
    if not any(map(str.isalpha, word)):
        return "NUM"
    return "PROPN" if word[0].isupper() or is_transcription(word) else "NOUN"


@lru_cache(maxsize=300_000)
def is_transcription(word: str) -> bool:
    """Whether a word could be all or part of a foreign name that is written by its sound."""
    if not _PHONETIC.issuperset(word) or word in known_names():
        return False
    return len(word) == 1 or word_class(word) in ("nr", "nrt", "nrfg", "ns", "nz", UNKNOWN)


def _join_transcriptions(words: list[str]) -> list[str]:
    """jieba cuts the foreign names that it does not know into pieces: 普拉 博沃."""
    joined: list[str] = []
    is_open = False
    for word in words:
        phonetic = is_transcription(word) and (len(word) > 1 or word not in "里日内因若各多连派道本万查")
        if is_open and phonetic and len(joined[-1]) + len(word) > 2 and min(len(joined[-1]), len(word)) < 3:
            joined[-1] += word
        else:
            joined.append(word)
        is_open = phonetic
    return joined
