"""Parts of speech, which are not stored: only keywords need them."""

from collections.abc import Sequence

from newsloom.language.document import PUNCTUATION, Document
from newsloom.language.general import word_set
from newsloom.language.languages import language_for
from newsloom.language.mentions import Passage

_TIME_WORDS = {
    "en": word_set(
        "monday tuesday wednesday thursday friday saturday sunday january february march april june july "
        "august september october november december jan feb aug sept oct nov dec today yesterday tomorrow "
        "tonight morning afternoon evening night day week weekend month year hour minute time am pm"
    ),
    "vi": word_set(
        "sáng trưa chiều tối đêm giờ phút tuần ngày_mai năm_ngoái rạng_sáng thứ_hai thứ_ba thứ_tư thứ_năm "
        "thứ_sáu thứ_bảy chủ_nhật thời_gian thời_điểm gần_đây vừa_qua mới_đây phía"
    ),
}


def tag(documents: Sequence[Document], lang: str, channel: str) -> list[list[str]]:
    """For each document, one Universal Dependencies tag a token, or TIME for a word of time or position."""
    passages = [Passage(d, [d.text[start:end] for start, end in d.tokens.tolist()]) for d in documents]
    found = language_for(lang, channel).parts_of_speech(passages)
    fixed = {word.replace(" ", "_"): "TIME" for word in _TIME_WORDS.get(lang, ())} | {PUNCTUATION: "PUNCT"}
    return [list(map(fixed.get, d.terms, tags)) for d, tags in zip(documents, found, strict=True)]
