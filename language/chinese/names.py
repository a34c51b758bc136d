"""From the spans that the model found to every mention of each Chinese name, within one article."""

import re
from collections.abc import Sequence

from newsloom.language.chinese.recognition import is_latin_name
from newsloom.language.chinese.words import UNKNOWN, is_transcription, known_names, universal_tag, word_class
from newsloom.language.document import PUNCTUATION, STOP
from newsloom.language.gazetteer import Names
from newsloom.language.general import word_set
from newsloom.language.mentions import EntityType, Mention, Passage, Span
from newsloom.language.simplified import simplified

_LONGEST = 6
"""Tokens in a name."""
_SURNAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖萧田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔"
    "钟谭陆汪范金石廖贾夏韦付傅方白邹孟熊秦邱江尹薛闫阎段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤赖洪柯庄游"
    "詹施简温康颜卓连纪柳欧习朴阮裴文安岸常乔葛倪聂章鲁岳翟殷申耿关兰焦俞左甘祝包宁尚符舒梅童凌毕季霍涂苗谷盛曲"
    "翁冉骆蓝路辛靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤阳时穆农司古吉缪车项芦麦褚娄窦戚岑景党宫费卜冷晏席卫米柏宗瞿桂"
)
_SHAPES: dict[EntityType, re.Pattern[str]] = {
    # 陈姓 and 陈男 are how a report avoids naming someone.
    "person": re.compile(f"[{_SURNAMES}][^\\W\\d姓男女某化档]{{1,2}}|\\w+(?:·\\w+)+"),
    "place": re.compile(r"[^\W\d]{1,10}(?:[省市县州区镇乡村岛河江湖山港湾海城路桥]|机场|广场|海峡|公园)"),
    "organisation": re.compile(
        r"[^\W\d]{2,20}(?:[部局院会党社署所校厅报军队]"
        r"|公司|集团|大学|银行|组织|中心|联盟|航空|台|中央)"
    ),
}
_NOT_NAMES = word_set(
    "两国 各国 我国 大国 两岸 中华 中国式 中华民族 中华文化 新格局 联合会 通讯社 示范区 开发区 城市 山区 "
    "中东部 中南部 中西部 大城市 特大城市"
)


def link(passage: Passage, spans: Sequence[Span]) -> list[Mention]:
    """Every place where one of the names is written, however it was cut into words there."""
    words = list(map(simplified, passage.words))
    forms = _forms(passage, words, spans)
    openings = {form[:end] for form in forms for end in range(1, len(form) + 1)}
    sentence_starts = set(passage.document.sentence_bounds.tolist())
    mentions: list[Mention] = []
    position = 0
    for first, word in enumerate(words):
        if first < position or (word not in openings and word not in known_names()):
            continue
        stop = first + 1
        while stop not in sentence_starts and "".join(words[first : stop + 1]) in openings:
            stop += 1
        for end in range(stop, first, -1):
            form = "".join(words[first:end])
            if meaning := known_names().get(form) or forms.get(form):
                mentions.append(Mention(first, end, *meaning))
                position = end
                break
    return mentions


def _forms(passage: Passage, words: list[str], spans: Sequence[Span]) -> Names:
    forms: Names = {}
    for span in spans:
        parts = words[span.first : span.stop]
        form = "".join(parts)
        if span.type and all(map(is_latin_name, parts)):
            forms[form] = " ".join(parts), span.type
        elif span.type and _is_name(parts, passage.document.terms[span.first : span.stop], span.type):
            is_slavic_town = form.endswith(("斯克", "茨克")) and len(form) > 3
            forms.setdefault(form, (form, "place" if is_slavic_town else span.type))
    # 唐纳德·特朗普 is 特朗普 from then on, and in most articles from the start.
    for form, (name, kind) in list(forms.items()):
        if kind == "person" and len(last := re.split("[· ]", name)[-1]) > 1:
            forms[form] = forms[last] = known_names().get(last, (last if "·" in name else name, kind))
    return forms


def _is_name(parts: list[str], terms: list[str], kind: EntityType) -> bool:
    """The model learnt from text that was cut otherwise, and often takes in a word too many."""
    form = "".join(parts)
    if len(form) < 2 or len(parts) > _LONGEST or form in _NOT_NAMES or not form.replace("·", "").isalpha():
        return False
    if "·" not in form and len(parts) > 1:
        if STOP in terms or PUNCTUATION in terms or parts[0] in ("中方", "美方", "俄方"):
            return False
        if kind == "person" and any(len(part) > 1 and universal_tag(part) == "VERB" for part in parts):
            return False
    if kind == "person" and (form[1:] in known_names() or form[:-1] in known_names()):
        return False
    if len(parts) == 1 and (is_transcription(form) or word_class(form) in ("ns", "nrt", "nrfg")):
        return True
    is_firm = len(parts) == 1 and kind == "organisation" and word_class(form) in (UNKNOWN, "nz", "j")
    return is_firm or _SHAPES[kind].fullmatch(form) is not None
