"""Timelines from plain rows, without a database."""

from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import sample_records

from newsloom.analytics.sentences import dangles
from newsloom.analytics.stories.curation import curate
from newsloom.analytics.stories.noise import without_noise
from newsloom.core.results import Period
from newsloom.language.analyse import read
from newsloom.language.document import full_text
from newsloom.language.languages import language_for


def row(day, text, title="", lang="en", tags=()):
    document = read(full_text(title, text), language_for(lang, "conda-forge")).document
    names = dict.fromkeys(["key", "id"], f"{day} {title} {text[:40]}")
    given = {"day": date.fromisoformat(day), "title": title, "text": text, "lang": lang, "tags": list(tags)}
    return {**names, **given, "url": None, "source": None, **document.packed()}


def entries(rows, period=None, **sizes):
    timeline = curate(rows, "", period or Period(), **sizes).timeline
    return {entry.date.isoformat(): [quote.text for quote in entry.sentences] for entry in timeline}


@pytest.fixture(scope="module")
def spill():
    records = sorted((r for r in sample_records() if "oil spill" in r["tags"]), key=lambda r: r["published"])
    return [row(r["published"][:10], r["text"], r["title"]) for r in records]


def test_an_entry_stands_on_the_day_that_the_text_names():
    broke = "The Corvath Dam broke on Tuesday and flooded four villages in the valley."
    built = "Engineers first found cracks in the Corvath Dam on 5 May 1987, the inquiry heard."
    announced = "The inquiry into the Corvath Dam will publish its findings on 20 June."
    found = entries(
        [row("2025-03-13", broke), row("2025-04-02", f"{built}\n{announced}")], dates=5, sentences=1
    )
    assert found["2025-03-11"] == [broke]
    assert found["1987-05-05"] == [built]
    assert not found.keys() & {"2025-03-13", "2025-06-20"}


def test_news_of_a_day_before_the_period_stands_on_its_publication():
    rows = [row("2025-03-13", "The Corvath Dam broke on Tuesday and flooded four villages in the valley.")]
    assert list(entries(rows, Period(since=date(2025, 3, 12)))) == ["2025-03-13"]


@given(dates=st.integers(1, 6), sentences=st.integers(1, 3))
def test_the_counts_are_exact_and_the_sentences_verbatim_and_distinct(spill, dates, sentences):
    timeline = curate(spill, "", Period(), dates, sentences).timeline
    texts = {article["id"]: full_text(article["title"], article["text"]) for article in spill}
    quotes = [quote for entry in timeline for quote in entry.sentences]
    assert [len(entry.sentences) for entry in timeline] == [sentences] * dates
    assert [entry.date for entry in timeline] == sorted({entry.date for entry in timeline})
    assert all(quote.text in texts[quote.article] for quote in quotes)
    assert len({quote.text for quote in quotes}) == len(quotes)
    assert not any(dangles(entry.sentences[0].text) for entry in timeline)


def test_no_entry_opens_on_a_dangling_word_or_holds_boilerplate():
    opener = "The harbour master closed Port Selwick to all shipping because of the slick."
    dangling = "He said the harbour at Port Selwick would stay closed to all shipping."
    boilerplate = "Sign up for our newsletter to follow the Port Selwick harbour closure."
    rows = [
        row("2025-01-14", f"{dangling}\n{boilerplate}\n{opener}"),
        row("2025-01-20", "But the harbour at Port Selwick stayed shut for another long week."),
    ]
    assert entries(rows, dates=2, sentences=3) == {"2025-01-14": [opener, dangling]}


def test_a_caption_is_no_entry_and_a_chronologys_date_is_cut():
    caption = "A guard peers through the gate of the harbour at Port Selwick on Monday."
    happened = "The harbour master closes Port Selwick to all shipping because of the slick ."
    rows = [row("2025-01-21", caption), row("2025-03-02", f"\\* January 14 - {happened}")]
    assert entries(rows) == {"2025-01-14": [happened]}


def test_headlines_alone_make_a_timeline():
    headlines = {"2025-02-06": "Minister denies taking bribes", "2025-02-24": "Minister resigns over villa"}
    found = entries([row(day, "", title) for day, title in headlines.items()])
    assert found == {day: [title] for day, title in headlines.items()}


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("zh", "3月11日，山谷上游的水坝突然决口，洪水淹没了下游的四个村庄。"),
        ("vi", "Chiều 11/3, con đập ở thượng nguồn bị vỡ khiến bốn ngôi làng ngập sâu."),
        ("tr", "Vadideki baraj 11.03.2025 tarihinde yıkıldı ve dört köy sular altında kaldı."),
    ],
)
def test_other_languages_are_dated_too(lang, text):
    assert entries([row("2025-03-13", text, lang=lang)]) == {"2025-03-11": [text]}


def test_articles_without_a_word_give_an_empty_timeline():
    assert entries([]) == entries([row("2025-03-13", "It is what it is.")]) == {}


def test_a_change_of_subject_is_a_breakpoint_and_the_strengths_follow_it():
    phases = [
        "Rescue divers searched the flooded cave for the missing football team.",
        "Prosecutors charged the coach with negligence at the provincial court hearing.",
    ]
    days = [date(1990, 1, 1) + timedelta(days=900 * step) for step in range(12)]
    rows = [row(day.isoformat(), " ".join([phases[step >= 6]] * 4)) for step, day in enumerate(days)]
    timeline = curate(rows, "", Period()).timeline
    assert max(timeline.breakpoints, key=lambda point: point.variation).date == days[6]
    first, last = timeline.themes[0], timeline.themes[-1]
    assert set(first.words) <= set(phases[0][:-1].split())
    assert first.strengths[0] > 0.9 > 0.1 > first.strengths[-1]
    assert last.strengths[-1] > 0.9 > 0.1 > last.strengths[0]


@pytest.mark.parametrize("tagged", [True, False])
def test_the_noise_filter_drops_an_article_about_something_else(spill, tagged):
    story = [article | {"tags": ["oil spill"] * tagged} for article in spill]
    recipe = "Whisk the eggs and sugar, fold in flour and butter, then bake the cake. Wipe up any spill."
    noise = row("2025-02-01", recipe, "A lemon cake for Sunday", tags=["food"] * tagged)
    kept = without_noise([*story, noise])
    assert noise not in kept
    assert len(kept) >= 0.85 * len(story)


FRAGMENTS = [
    "",
    "The dam broke.",
    "on Tuesday",
    "He left.",
    "5 May 1890",
    "...",
    "\n",
    "水坝",
    "2031-01-01",
    "It is.",
]
odd_texts = st.lists(st.sampled_from(FRAGMENTS), max_size=5).map(" ".join)


@given(
    st.lists(st.tuples(st.dates(date(1950, 1, 1), date(2030, 1, 1)), odd_texts, odd_texts), max_size=5),
    st.none() | st.integers(1, 4),
)
def test_any_articles_give_entries_within_the_period(articles, count):
    rows = [row(day.isoformat(), text, title.replace("\n", "")) for day, text, title in sorted(articles)]
    since = min((article["day"] for article in rows), default=None)
    timeline = curate(rows, "", Period(since), count, count).timeline
    assert all(since <= entry.date <= rows[-1]["day"] and entry.sentences for entry in timeline)
    assert all(len(theme.strengths) == len(timeline.days) for theme in timeline.themes)
