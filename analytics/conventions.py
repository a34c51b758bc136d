"""How Chinese and Vietnamese news marks datelines, credits, glosses and sentences that need context."""

import re

DATELINE = re.compile(
    r"""^(?:
        [【（(\[][^】）)\]]{2,30}(?:[讯訊电電]|[报報][道導导])[^】）)\]]{0,15}[】）)\]]    # 【本报讯】
      | \w{2,16}\s?\d{1,2}月\d{1,2}日[电電讯訊](?!\w)                           # 新华社北京3月3日电
      | \w{2,6}(?:[报報网網][讯訊]|消息)(?=[\s：:（(])                           # 央视网消息
      | (?:\w{2,12}[／/]){1,2}\w{0,8}[报報][导導道]                              # 记者陈明／台北报导
      | (?:\([^()]{2,20}\)|[A-ZĐ]{2,8})\s[-–]\s(?=.{0,80}[ăđơưẠ-ỹ])             # (Báo) - Sáng nay
    )(?:\s*[（(][^）)]{2,30}[）)])?[\s：:]*(?=\S)""",
    re.VERBOSE,
)
BOILERPLATE = re.compile(
    r"""[责責]任[编編][辑輯]|版[权權]所有|未[经經](?:授[权權]|[许許]可)|延伸[阅閱][读讀]|[点點][击擊](?:查看|[这這]里)
    | [（(][图圖][／/：:]|^[▲▼△]|(?:[来來]源|[摄攝]影|[编編][辑輯])[：:／/]|[记記]者\s?\w{2,4}\s?[摄攝]\W*$
    | \b(?:[Ảả]nh|Nguồn|Đồ\ họa|Clip|Xem\ thêm|Đọc\ thêm|Tin\ liên\ quan)\s?:|\((?:ảnh|nguồn)\s?:
    | \bẢnh\ (?:minh\ h|chụp\ màn|tư\ liệu)
    | \((?:trái|phải|giữa)\)|^Mời\ (?:quý\ )?(?:bạn\ đọc|độc\ giả)""",
    re.VERBOSE,
)
GLOSS = re.compile(r"[”」]?[^\S\n]?[（(]([A-Z][A-Za-zÀ-ɏ .'-]{1,40})[）)]")
"""A spelling in brackets after a name, as in 凯尔德比（Kelderby） or World Health Organization (WHO)."""
DANGLING = re.compile(
    r"""\W*(?:
        [他她它我你您][们們]?(?![国國])|[这這那该該其]|此[外前后後举舉]|但|不[过過]|然而|而且?|另[外一]|同[时時]
      | [与與]此同[时時]|[对對]此|因此|所以|[随隨][后後]|之[后後]|至[于於]|例如
      | [双雙]方|[会會][议議](?:指出|强调|強調|要求)
      | (?:Họ|Ông\ ấy|Bà\ ấy|Anh\ ấy|Cô\ ấy|Tôi|Chúng\ t\w+|Nhưng|Và|Còn|Đây|Đó|Tuy\ (?:nhiên|vậy)|Ngoài\ ra
          | (?:Theo|Trước|Sau|Trong|Do|Qua|Từ|Bên\ cạnh|Trong\ khi|Cùng\ với)\ đó
          | Cụ\ thể|Đồng\ thời|Vì\ (?:vậy|thế)
          | (?:\w+\ ){1,3}cũng|(?:\w+\ ){1,5}(?:này|(?:nói|nêu|kể)\ trên)
          | Hiện\ (?:nay|tại)|Như\ (?:vậy|đã)|Cũng\ theo|Thậm\ chí|Mặt\ khác|Điều\ đáng\ nói)\b
    )""",
    re.VERBOSE,
)
