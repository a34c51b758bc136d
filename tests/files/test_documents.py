import io
from datetime import UTC, date, datetime

import docx
import pytest
from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from newsloom.core.settings import Settings
from newsloom.ingest.pages import read_page

PROSE = "The harbour ferry returned to service on Monday after a winter of repairs, the port said. " * 4
PAGE = f"""<html><head><title>Ferry returns | The Post</title><link rel="canonical" href="https://post.example/a">
<meta property="article:published_time" content="2024-03-04T10:00:00+02:00"></head><body><nav>Home</nav>
<article><h1>Ferry returns</h1><p>{PROSE}</p></article><footer>© 2019</footer></body></html>"""


def test_a_saved_page(read):
    found = read("a.html", PAGE).article
    assert (found.title, found.text, found.source) == ("Ferry returns", PROSE.strip(), "post.example")
    assert (found.published, found.date_origin) == (datetime(2024, 3, 4, 8, tzinfo=UTC), "page")


def test_a_copyright_year_is_not_a_date(read):
    assert read(
        "a.html", PAGE.replace("article:published_time", "other").replace("2024-03-04T", "")
    ).dates == [None]


@pytest.mark.parametrize(
    ("before", "after", "charset", "encoding"),
    [
        ("", "", "gb2312", "gbk"),
        ('<meta charset="gb2312">', "", None, "gbk"),
        ("", '<meta charset="gb2312">', None, "gbk"),
        ("", "", None, "gbk"),
        ('<meta charset="gb2312">', "", None, "utf-8"),
    ],
)
def test_gbk_behind_much_ascii_markup(before, after, charset, encoding):
    text = "港口渡轮经过一个冬天的维修，于星期一恢复运营，船长王镕表示一切顺利。" * 10
    style = f"<style>{'p{color:red}' * 2000}</style>"
    page = f"<html><head>{before}{style}{after}</head><body><p>{text}</p></body></html>"
    assert read_page(page.encode(encoding), Settings(), charset=charset).text == text


def test_a_page_without_an_article_is_refused(read):
    assert "no article" in read("a.html", "<html><head><title>A</title></head><body></body></html>").refusal


@pytest.mark.parametrize(
    ("content", "title", "text"),
    [
        ("Ferry returns\r\n\r\nIt is back.\r\nCrowds came.", "Ferry returns", "It is back.\nCrowds came."),
        ("It is back.\nCrowds came.", "", "It is back.\nCrowds came."),
        (f"Ferry\n\n{PROSE[:62]}\n{PROSE[63:89]}\n\nEnd.", "Ferry", f"{PROSE[:89]}\nEnd."),
    ],
)
def test_plain_text(read, content, title, text):
    found = read("a.txt", content).article
    assert (found.title, found.text) == (title, text)


def archive(gzip):
    stream = io.BytesIO()
    writer = WARCWriter(stream, gzip=gzip)
    for status, kind in [
        ("200 OK", "text/html"),
        ("200 OK", "image/png"),
        ("404 Gone", "text/html"),
        ("200 OK", "text/html"),
    ]:
        headers = StatusAndHeaders(status, [("Content-Type", kind)], protocol="HTTP/1.1")
        body = io.BytesIO(PAGE.encode())
        writer.write_record(
            writer.create_warc_record(
                "https://bay.example/1", "response", body, len(PAGE.encode()), http_headers=headers
            )
        )
    return stream.getvalue()


@pytest.mark.parametrize("gzip", [True, False])
def test_warc(read, gzip):
    result = read("a.warc", archive(gzip))
    assert [(row.position, row.article.source) for row in result.rows] == [
        (1, "bay.example"),
        (4, "bay.example"),
    ]
    assert result.rejected == [3]


@pytest.mark.parametrize("gzip", [True, False])
def test_a_cut_warc_does_not_store_half_a_page(read, gzip):
    result = read("a.warc", archive(gzip)[:-100])
    assert (result.titles, result.rejected) == (["Ferry returns"], [3, None])


def test_a_feed_file_is_read_and_opml_is_redirected(read):
    feed = '<?xml version="1.0"?><rss version="2.0"><channel><item><title>A</title></item></channel></rss>'
    assert read("a.xml", feed).titles == ["A"]
    assert "newsloom feeds import" in read("a.opml", '<?xml version="1.0"?><opml><body/></opml>').refusal


UNI = [
    "Ferry returns", "The Post", "July 2, 2019 Tuesday 9:33 AM GMT", "Copyright 2019 The Post",
    "Section:\xa0PORT", "Byline: Ann Reed", "Body", "It is back.", "Captain: all is well.",
    "Load-Date: July 3, 2019", "End of Document",
]  # fmt: skip


def as_docx(lines):
    document, stream = docx.Document(), io.BytesIO()
    for line in lines:
        document.add_paragraph(line)
    document.save(stream)
    return stream.getvalue()


@pytest.mark.parametrize(("name", "save"), [("a.DOCX", as_docx), ("a.txt", "\r\n".join)])
def test_nexis_uni(read, name, save):
    result = read(name, save(["Job Number: 1", "Documents (3)", *UNI, "Body", "End of Document", *UNI]))
    first, second = result.articles
    assert (first, result.rejected) == (second, [2])
    assert (first.title, first.source, first.text) == (
        "Ferry returns",
        "The Post",
        "It is back.\nCaptain: all is well.",
    )
    assert first.published == datetime(2019, 7, 2, 9, 33, tzinfo=UTC)
    assert first.columns == {"section": "PORT", "byline": "Ann Reed", "load-date": "July 3, 2019"}


def test_a_word_document_is_one_article(read):
    assert read("a.docx", as_docx(["Ferry returns", "It is back."])).article.title == "Ferry returns"


@pytest.mark.parametrize(
    ("name", "block"), [("a.txt", "  {}\r\n\r\n"), ("a.html", "<!-- <DOC NUMBER=1> --><DIV><P>{}</P></DIV>")]
)
def test_lexisnexis(read, name, block):
    blocks = ["1 of 1 DOCUMENTS", "The Post", "January 11, 2010 Monday, Late Edition", "Ferry returns",
              "BYLINE: Ann Reed", "It is back.", "REED: All is well.", "LANGUAGE: ENGLISH",
              "Copyright 2010"]  # fmt: skip
    found = read(name, "".join(map(block.format, blocks))).article
    assert (found.title, found.text) == ("Ferry returns", "It is back.\nREED: All is well.")
    assert (found.published, found.source, found.lang) == (date(2010, 1, 11), "The Post", "en")
    assert found.columns == {"byline": "Ann Reed"}


PARAGRAPHS = '<p class="articleParagraph">It is back.</p><p class="articleParagraph">Crowds came.</p>'
CODES = {"HD": "Ferry returns", "BY": "Ann Reed", "PD": "4 March 2024", "SN": "The Post", "LP": PARAGRAPHS}
FACTIVA = {
    "coded.html": '<html><div class="article enArticle"><table>'
    + "".join(
        f'<tr><td class="index"><b>{code}</b>&nbsp;</td><td>{value}</td></tr>'
        for code, value in CODES.items()
    )
    + "</table></div></html>",
    "bare.html": '<html><div class="article enArticle"><div id="hd">Ferry returns</div>'
    '<div class="author">Ann Reed</div><div>5 words</div><div>4 March 2024</div><div>10:00</div>'
    f"<div>The Post</div>{PARAGRAPHS}</div></html>",
    "a.xml": '<r xmlns="urn:x"><ppsarticle><article><baseLanguage>EN</baseLanguage><byline>Ann Reed</byline>'
    "<headline><paragraph><hlt>Ferry</hlt> returns</paragraph></headline><sourceName>The Post</sourceName>"
    "<publicationDate><date>2024-03-04</date></publicationDate>"
    "<leadParagraph><paragraph>It is back.</paragraph></leadParagraph>"
    "<tailParagraphs><paragraph>Crowds came.</paragraph></tailParagraphs></article></ppsarticle></r>",
}


@pytest.mark.parametrize("name", FACTIVA)
def test_factiva(read, name):
    found = read(name, FACTIVA[name]).article
    assert (found.title, found.text, found.source) == (
        "Ferry returns",
        "It is back.\nCrowds came.",
        "The Post",
    )
    assert (found.published, found.lang, found.columns) == (date(2024, 3, 4), "en", {"byline": "Ann Reed"})
