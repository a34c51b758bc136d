"""Chinese, in Simplified or Traditional characters. Terms and names are Simplified."""

from collections.abc import Sequence
from functools import cached_property

from newsloom.language.chinese import names
from newsloom.language.chinese.recognition import Recogniser
from newsloom.language.chinese.words import known_names, segment, universal_tag
from newsloom.language.document import Offsets
from newsloom.language.gazetteer import Names
from newsloom.language.general import Language, word_set
from newsloom.language.mentions import Mention, Passage, Span
from newsloom.language.models import Model
from newsloom.language.simplified import simplified

_STOPS = "。！？!?"
# On spaCy's stop list, but news.
_CONTENT_WORDS = word_set(
    "安全 保险 战斗 移动 人民 社会主义 行动 规定 限制 任务 上升 扩大 加入 决定 传说 传闻 练习 进步 极端 维持 "
    "防止 允许 严重 结果 问题 联系 行为 应用 帮助 个人 欢迎 不满 召开 宣布"
)
_EMPTY_WORDS = word_set(
    "说 称 指出 介绍 报道 报导 记者 消息 日电 图 年 月 日 时 分 号 点 个 名 位 次 件 项 条 种 场 家 中 上 下 "
    "后 前 里 新 已 未 将 仍 曾 做 获 达 约 超 两 今 今日 昨天 昨日 近日 日前 当天 当地 上午 下午 一名 一位 "
    "一种 此次 本次 这次 此前 相关 包括 发生 提供 女士 透露 告诉 第 更 太 先 摄"
)


class Chinese(Language):
    """Words by jieba, names by spaCy's Chinese model, Simplified forms by OpenCC."""

    model = Model("zh_core_web_sm", "d206b612314bb9d67e0e8a9ce616086f8a34a093979c7ac534b3fa55a8d1d282")

    def tokenize(self, text: str) -> Offsets:
        return segment(text)

    def sentences(self, text: str, tokens: Offsets, words: list[str]) -> Offsets:
        # A narrow "?" needs no space after it here, and "！！" is one token.
        return super().sentences(text, tokens, ["。" if word[0] in _STOPS else word for word in words])

    def find_names(self, passages: Sequence[Passage]) -> list[list[Span]]:
        return self._reader.find(passages)

    def link_names(self, passage: Passage, spans: Sequence[Span]) -> list[Mention]:
        return names.link(passage, spans)

    def parts_of_speech(self, passages: Sequence[Passage]) -> list[list[str]]:
        return [[universal_tag(simplified(word)) for word in passage.words] for passage in passages]

    def lower(self, word: str) -> str:
        return simplified(word).lower()

    def lemma(self, word: str) -> str:
        return word

    @cached_property
    def known_names(self) -> Names:
        return known_names()

    @cached_property
    def stop_words(self) -> frozenset[str]:
        return super().stop_words - _CONTENT_WORDS | _EMPTY_WORDS

    @cached_property
    def _reader(self) -> Recogniser:
        return Recogniser(self.model, self.channel)
