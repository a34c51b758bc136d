"""The two places where Vietnamese puts a tone mark: "hòa" and "hoà"."""

import re

_EARLY = "òa óa ỏa õa ọa òe óe ỏe õe ọe ùy úy ủy ũy ụy"
_LATE = "oà oá oả oã oạ oè oé oẻ oẽ oẹ uỳ uý uỷ uỹ uỵ"
_OTHER_TONE = dict(zip(f"{_EARLY} {_LATE}".split(), f"{_LATE} {_EARLY}".split(), strict=True))
_EARLY_TONE, _LATE_TONE = (
    re.compile(rf"(?<!q)(?:{v.replace(' ', '|')})\b", re.IGNORECASE) for v in (_EARLY, _LATE)
)


def early_tones(text: str) -> str:
    """The standard spelling, which also has one form of the two letters that look like Đ."""
    return _LATE_TONE.sub(_move_tone, text.replace("\u00d0", "Đ"))


def late_tones(text: str) -> str:
    return _EARLY_TONE.sub(_move_tone, text)


def _move_tone(vowels: re.Match[str]) -> str:
    moved = _OTHER_TONE[vowels[0].lower()]
    return "".join(new.upper() if old.isupper() else new for old, new in zip(vowels[0], moved, strict=True))
