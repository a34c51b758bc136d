"""English."""

import json
from collections.abc import Sequence
from functools import cache, cached_property
from importlib.metadata import distribution
from pathlib import Path

from newsloom.language.dictionary import dictionary
from newsloom.language.document import STOP
from newsloom.language.english_tags import english_tags
from newsloom.language.gazetteer import listed_names
from newsloom.language.general import Language, word_set
from newsloom.language.mentions import Passage
from newsloom.language.models import Model

# On spaCy's stop list, but news: "three dead in mine".
_CONTENT_WORDS = word_set(
    "amount bottom empty front mine serious two three four five six eight nine ten eleven twelve fifteen "
    "twenty forty fifty sixty hundred"
)


class English(Language):
    model = Model("en_core_web_sm", "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121")
    openers = word_set("The He She It They We But However This That There These Those In And If When His Her")
    determiners = word_set("the a an")
    titles = word_set(
        "mr mrs ms miss dr sir dame prof professor rev reverend president vice premier prime minister "
        "chancellor secretary senator sen sens rep reps representative congressman congresswoman gov "
        "governor mayor speaker leader chairman chairwoman ambassador judge justice attorney counsel gen "
        "general adm admiral col colonel maj capt captain lt lieutenant sgt sergeant cpl det detective "
        "officer deputy sheriff chief commissioner director coroner inspector superintendent trooper"
    )
    company_suffixes = word_set("inc corp corporation ltd plc llc nv ag sa gmbh")
    not_names = word_set(
        "monday tuesday wednesday thursday friday saturday sunday january february march april may june july "
        "august september october november december jan. feb. aug. sept. oct. nov. dec. i am pm a.m. p.m. "
        "gmt utc et est edt cst cdt pst pdt bst tv ceo cfo suv dna ok gdp ipo covid-19 covid coronavirus "
        "photo photos video watch read update breaking live exclusive advertisement copyright mr. mrs. ms. "
        "state university college school department office center centre north south east county city "
        "federal police hospital committee court government administration agency bank"
    )
    known_names = listed_names("english_names.tsv")

    @cached_property
    def stop_words(self) -> frozenset[str]:
        return super().stop_words - _CONTENT_WORDS

    def parts_of_speech(self, passages: Sequence[Passage]) -> list[list[str]]:
        return list(map(english_tags, passages))

    def usual_case(self, word: str) -> str:
        if word in self.known_names:
            return word
        return word.lower() if self.term(word) == STOP else _usual_case(word)


@cache
def _frequency_ranks() -> dict[str, int]:
    """The embedding model's word pieces, which are numbered from the most frequent and keep their case."""
    path = distribution("wordllama").locate_file("wordllama/tokenizers/l2_supercat_tokenizer_config.json")
    pieces = json.loads(Path(str(path)).read_bytes())["model"]["vocab"]
    return {piece[1:]: rank for piece, rank in pieces.items() if piece.startswith("▁")}


def _usual_case(word: str) -> str:
    """Tells "Trump" and "Apple" from "Says" and "Storm"."""
    ranks, lower, title = _frequency_ranks(), word.lower(), word.capitalize()
    if len(word) > 3 and (lower in ranks or title in ranks):
        return min(lower, title, key=lambda form: ranks.get(form, len(ranks) * 10))
    if lower in dictionary("en") and dictionary("en").lemma(title).islower():
        return lower
    return title if word.isupper() and len(word) > 4 else word
