"""Finding Vietnamese names. Each syllable has a capital, and the word before usually says what is named."""

from collections.abc import Iterator
from functools import lru_cache

from newsloom.language.document import PUNCTUATION
from newsloom.language.general import word_set
from newsloom.language.mentions import EntityType, Passage, Span
from newsloom.language.vietnamese.words import is_native, is_native_name, known_names, standard

_LONGEST = 7
"""Tokens in a name."""
_PERSON_CUES = word_set(
    "ông bà anh chị cô chú bác cụ em bé cháu thầy ngài tổng_thống thủ_tướng chủ_tịch bí_thư tổng_bí_thư "
    "bộ_trưởng thứ_trưởng ngoại_trưởng đại_sứ thống_đốc thị_trưởng nghị_sĩ thượng_nghị_sĩ thẩm_phán giám_đốc "
    "ceo tướng đại_tướng đại_tá thượng_tá trung_tá thiếu_tướng giáo_sư tiến_sĩ thạc_sĩ bác_sĩ luật_sư gs ts "
    "pgs ths bs gs. ts. pgs. ths. bs. hlv cầu_thủ tiền_đạo tiền_vệ hậu_vệ thủ_môn tay_vợt ca_sĩ nhạc_sĩ "
    "nghệ_sĩ diễn_viên đạo_diễn hoa_hậu á_hậu người_mẫu nsnd nsưt mc tỷ_phú bị_cáo bị_can hoàng_tử nữ_hoàng "
    "công_nương phó"
)
_PLACE_CUES = word_set(
    "tỉnh thành_phố tp tp. huyện quận xã phường thị_xã thị_trấn thôn ấp làng bang hạt thủ_đô đảo quần_đảo "
    "bán_đảo sông núi vịnh đèo cầu đường phố sân_bay cảng vùng miền eo_biển quê"
)
_ORGANISATION_HEADS = word_set(
    "bộ sở cục tổng_cục ban ủy_ban ubnd hđnd hội hội_đồng hiệp_hội liên_đoàn liên_minh tổ_chức cơ_quan viện "
    "học_viện trường đại_học đh thpt thcs bệnh_viện bv công_ty tổng_công_ty tập_đoàn ngân_hàng quỹ đảng "
    "tòa_án tand công_an trung_tâm đài clb thượng_viện hạ_viện đại_sứ_quán"
)
_ORGANISATION_CUES = _ORGANISATION_HEADS | word_set("hãng báo tờ tạp_chí kênh đội thương_hiệu")
_FAMILY_NAMES = word_set(
    "Nguyễn Trần Lê Phạm Hoàng Huỳnh Phan Vũ Võ Đặng Bùi Đỗ Hồ Ngô Dương Lý Đinh Trịnh Trương Đoàn"
)
_NOT_NAMES = word_set(
    "covid covid-19 sars-cov-2 usd vnd vnđ gdp ai tv ceo hlv mc clb thpt thcs ubnd đh tp gs ts pgs ths "
    "bs nsnd nsưt csgt bhxh bhyt internet video clip email tết việt bắc nam đông tây trung"
)
_LOWER_CASE_OPENINGS = ("châu", "thành phố")
_ALSO_PLAIN_WORDS = word_set("Anh Ý Áo Nhật Đức")


@lru_cache(maxsize=300_000)
def _is_capitalised(word: str) -> bool:
    """Whether each syllable has a capital. A native word in nothing but capitals is a headline's."""
    shouted = word.isupper() and is_native_name(word)
    return all(syllable[0].isupper() for syllable in word.split()) and not shouted


class Recogniser:
    """Reads one passage. A span has a type only where the words themselves tell it."""

    def __init__(self, passage: Passage) -> None:
        self._words = list(map(standard, passage.words))
        self._terms = passage.document.terms
        self._bounds = set(passage.document.sentence_bounds.tolist())

    def spans(self) -> Iterator[Span]:
        position = 0
        for index, word in enumerate(self._words):
            if (
                index < position
                or (word.islower() and not word.startswith(_LOWER_CASE_OPENINGS))
                or self._terms[index] == PUNCTUATION
            ):
                continue
            options = [self._known(index), self._organisation(index), self._proper(index)]
            if span := max(filter(None, options), key=lambda option: option.stop, default=None):
                position = span.stop
                yield span

    def _known(self, first: int) -> Span | None:
        word = self._words[first]
        if self._cue(first) == "person" and " " not in word and not self._continues(first + 1):
            return None  # "ông Đức" is no country
        if word in _ALSO_PLAIN_WORDS and self._opens(first):
            return None
        for stop in range(min(first + 5, len(self._words)), first, -1):
            known = known_names().get(" ".join(self._words[first:stop]))
            if known and self._bounds.isdisjoint(range(first + 1, stop)):
                return Span(first, stop, known[1])
        return None

    def _organisation(self, first: int) -> Span | None:
        """As in "Bộ Kế hoạch và Đầu tư": after the head, each word has one capital."""
        words = self._words
        if not words[first][0].isupper() or not self._is_head(words[first]):
            return None
        stop = first + 1
        while stop - first < _LONGEST and stop not in self._bounds:
            if (
                self._continues(stop)
                and not self._is_person(stop)
                and words[stop].lower() not in _PERSON_CUES
            ):
                stop += 1
                if words[stop - 1] in known_names():
                    break
            elif words[stop] in ("và", "-", "&") and stop > first + 1 and self._is_field(stop + 1):
                stop += 2
            else:
                break
        is_named = any(word.lower() not in _ORGANISATION_HEADS | _PLACE_CUES for word in words[first:stop])
        return Span(first, stop, "organisation") if is_named else None

    def _proper(self, first: int) -> Span | None:
        words = self._words
        if not self._may_name(first) or (self._opens(first) and self._is_plain(first)):
            return None
        stop = first + 1
        # In "Tổng thống Mỹ Joe Biden", the country is a name of its own.
        if words[first] not in known_names():
            while stop - first < _LONGEST and self._continues(stop) and self._may_name(stop):
                stop += 1
        kind = self._cue(first) or ("person" if self._is_person(first) else None)
        is_located = first not in self._bounds and words[first - 1] in ("ở", "tại")
        if not kind and is_located and is_native_name(words[first]):
            kind = "place"
        return Span(first, stop, kind)

    def _cue(self, index: int) -> EntityType | None:
        if index in self._bounds:
            return None
        before = self._words[index - 1]
        if before in known_names() and index - 1 not in self._bounds and self._cue(index - 1) == "person":
            return "person"
        before = before.lower()
        if before in _PERSON_CUES:
            return "person"
        return "place" if before in _PLACE_CUES else "organisation" if before in _ORGANISATION_CUES else None

    def _may_name(self, index: int) -> bool:
        word = self._words[index]
        return (
            _is_capitalised(word)
            and word.lower().rstrip(".") not in _NOT_NAMES
            and word.lower() not in _ORGANISATION_HEADS
        )

    def _is_plain(self, index: int) -> bool:
        """Whether only its place at the start of a sentence gives a word its capital."""
        word = self._words[index]
        if " " in word or not is_native(word):
            return False
        follows = self._continues(index + 1) and self._words[index + 1] not in known_names()
        return not (follows and (word in _FAMILY_NAMES or word == "Kim"))

    def _is_person(self, index: int) -> bool:
        family, *given = self._words[index].split()
        return family in _FAMILY_NAMES and len(given) > 1 and _is_capitalised(self._words[index])

    def _is_head(self, word: str) -> bool:
        """The segmenter sometimes joins a head to what follows: "Bộ Y tế"."""
        head, _, rest = word.partition(" ")
        return word.lower() in _ORGANISATION_HEADS or (
            head.lower() in _ORGANISATION_HEADS and rest[:1].isupper() and not _is_capitalised(word)
        )

    def _is_field(self, index: int) -> bool:
        word = self._words[index] if self._continues(index) else ""
        return (
            " " in word
            and not _is_capitalised(word)
            and word.lower() not in _ORGANISATION_HEADS | _PERSON_CUES
        )

    def _continues(self, index: int) -> bool:
        return index not in self._bounds and self._words[index][0].isupper()

    def _opens(self, index: int) -> bool:
        return index in self._bounds or self._words[index - 1] in '"“:-–('
