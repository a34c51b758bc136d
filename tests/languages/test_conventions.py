"""Datelines, credits and dangling openings in Chinese and Vietnamese."""

import pytest

from newsloom.analytics.sentences import dangles, sentence_quality, without_dateline


@pytest.mark.parametrize(
    ("dateline", "rest"),
    [
        ("海光社北京3月3日电（记者陈志明）", "港口今天关闭。"),
        ("記者陳志明／台北報導 ", "港口今天關閉。"),
        ("【本报讯】", "港口今天关闭。"),
        ("(Báo Biển) - ", "Sáng nay, cảng đã đóng cửa."),
        ("", "3月3日电力供应已经恢复。"),
    ],
)
def test_datelines(dateline, rest):
    assert without_dateline(dateline + rest) == rest


def test_a_caption_is_not_shown():
    assert sentence_quality("Tàu cứu hộ chuẩn bị rời cảng trong đêm qua.") == 1
    assert sentence_quality("Tàu cứu hộ chuẩn bị rời cảng trong đêm qua (Ảnh: Báo Biển).") == 0
    assert sentence_quality("▲救援船昨晚準備離開港口前往外海。（圖／海光社）") == 0


def test_dangling_openings():
    assert dangles("此外，港口今天关闭。") and dangles("Theo đó, cảng đã đóng cửa.")
    assert dangles("Nhìn lại chuyến đi này, thuyền trưởng vẫn sợ.")
    assert not dangles("我国港口今天关闭。") and not dangles("Vàng tăng giá.")
