"""Vietnamese. A token is a word of one or more syllables, which its term joins with "_"."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from newsloom.language.document import Offsets
from newsloom.language.gazetteer import Names
from newsloom.language.general import Language, word_set
from newsloom.language.mentions import Mention, Passage, Span
from newsloom.language.vietnamese import names
from newsloom.language.vietnamese.words import known_names, segment, standard, universal_tags

# spaCy's list is no use for news: it has the words for house, water, sell and open.
_STOP_WORDS = word_set(
    "à ạ ai anh ấy bà bao bao_giờ bao_gồm bao_nhiêu bằng bất_cứ bất_kỳ bây_giờ bên bên_cạnh bị biết bởi "
    "bởi_vì bởi_vậy bạn cả các cách cái càng cần cậu chẳng chỉ chị chiếc chính cho cho_biết cho_đến cho_hay "
    "cho_nên cho_rằng cho_thấy chưa chứ chúng chúng_ta chúng_tôi có có_lẽ có_thể có_vẻ còn con cô của cùng "
    "cũng cũng_như cuộc cuối_cùng cứ dành do do_đó do_vậy dù dưới dường_như đã đang đâu đây đấy để đến đều "
    "đi điều đó đối_với đồng_thời đưa được em gần gây gì giữa giúp gồm hay hãy hầu_hết hết hiện hiện_nay "
    "hiện_tại họ hoặc hôm hôm_nay hôm_qua hồi hơn ít kể kể_cả khá khác khi khiến khoảng khỏi không không_chỉ "
    "không_thể kia là lại làm lần lên liệu lúc luôn mà mang mặc_dù mấy mình mọi mỗi một một_số mới muốn này "
    "nào nay năm nên nếu ngay ngày ngoài ngoài_ra người nhau nhằm nhất nhiều như như_thế như_vậy nhưng những "
    "nhờ nó nói nơi nữa ông ở phải qua quá ra rằng rất riêng rồi sao sau sau_đó sẽ so song số sự suốt ta tại "
    "tại_sao tất_cả thành tháng thậm_chí thấy theo thế thế_nào thêm thì thôi thuộc thực_sự thường tôi tới "
    "trên trong trong_khi trở_nên trở_thành trước trước_đây trước_đó tuy tuy_nhiên tuy_vậy từ từng tự và vài "
    "vào vẫn vậy về vì vì_thế vì_vậy việc vốn với vừa xuống"
)


class Vietnamese(Language):
    """Words and their classes by underthesea's models; names by their capitals and the words before them."""

    def tokenize(self, text: str) -> Offsets:
        return segment(text)

    def sentences(self, text: str, tokens: Offsets, words: list[str]) -> Offsets:
        # An ellipsis often closes a list, and its sentence with it.
        return super().sentences(text, tokens, ["." if word in ("…", "...") else word for word in words])

    def find_names(self, passages: Sequence[Passage]) -> list[list[Span]]:
        return names.find(passages, self.channel)

    def link_names(self, passage: Passage, spans: Sequence[Span]) -> list[Mention]:
        return names.link(passage, spans)

    def parts_of_speech(self, passages: Sequence[Passage]) -> list[list[str]]:
        return [
            [
                tag
                for first, stop in pairwise(passage.document.sentence_bounds.tolist())
                for tag in universal_tags(passage.words[first:stop])
            ]
            for passage in passages
        ]

    def lower(self, word: str) -> str:
        return standard(word).lower()

    def lemma(self, word: str) -> str:
        return word

    @cached_property
    def known_names(self) -> Names:
        return known_names()

    @cached_property
    def stop_words(self) -> frozenset[str]:
        return _STOP_WORDS
