"""Few, short, untitled, copied and foreign articles, on a real Neo4j."""

import random

import pytest
from support import write_jsonl

CRANE = [
    "A crane collapsed on the north quay of Port Sarn on Monday, injuring four dock workers.",
    "Harbour master Ilse Varga closed the quay while engineers inspect the fallen crane.",
    "The dock workers' union blamed corroded cables and demanded an inquiry into the collapse.",
    "Two container ships were diverted from Port Sarn because wreckage blocks the berth.",
    "Sarn General Hospital treated the injured workers, one of them for a broken pelvis.",
    "The crane's owner, Tessel Lifting, said that it passed a safety inspection in May.",
    "Witnesses heard a loud crack before the crane's boom fell across stacked containers.",
    "Salvage crews expect to need ten days to cut up the crane and reopen the quay.",
]
CHESS = (
    "Teenager Omar Quill won the national chess title in Port Sarn, beating the champion in a rook ending."
)
OPENINGS = [
    "Four dock workers were hurt when a crane collapsed in Port Sarn.",
    "Port Sarn shut its north quay after a crane fell on Monday.",
    "An inquiry has begun into the Port Sarn crane collapse.",
    "A falling crane has injured workers at the Port Sarn docks.",
]


def groups(workspace, articles):
    """Take each article as (title, text) or (title, text, day), and name it by its number."""
    records = [
        {"id": str(number), "title": title, "text": text, "published": day[0] if day else "2025-03-03"}
        for number, (title, text, *day) in enumerate(articles)
    ]
    if records:
        workspace.ingest(write_jsonl(workspace.path / "news.jsonl", records))
    workspace.analyze(["events"])
    return sorted(sorted(map(int, event.articles)) for event in workspace.events())


@pytest.mark.parametrize(
    ("articles", "expected"),
    [
        ([], []),
        ([("Crane falls", CRANE[0])], []),
        ([("Crane falls", CRANE[0]), ("Chess title", CHESS)], []),
        ([("China cuts rates", ""), ("Earthquake hits China", "")], []),
        (
            [("Crane falls", " ".join(CRANE[:4])), ("Dockers hurt", " ".join([OPENINGS[0], *CRANE[4:]]))],
            [[0, 1]],
        ),
        ([("Crane falls", CRANE[0]), ("Dockers hurt", OPENINGS[0], None)], []),
        ([("The", ""), ("?!", ""), ("", "It is.")], []),
    ],
    ids=["none", "one", "unrelated", "one country", "related", "undated", "no words"],
)
def test_tiny_corpora(workspace, articles, expected):
    assert groups(workspace, articles) == expected


def test_twenty_untitled_articles_on_one_event_are_one_event(workspace):
    pick = random.Random(0)
    texts = [" ".join([OPENINGS[number % 4], *pick.sample(CRANE, 2)]) for number in range(20)]
    articles = [("", text, f"2025-03-0{3 + number % 3}") for number, text in enumerate(texts)]
    assert groups(workspace, articles) == [list(range(20))]
    assert workspace.events()[0].title in CRANE + OPENINGS


def test_headlines_alone_are_enough(workspace):
    headlines = [
        "Crane collapse injures four at Port Sarn - Sarn Courier",
        "Omar Quill, 15, wins national chess title",
        "Four hurt as Port Sarn crane collapses - Harbour Post",
        "Teenager Quill is the new chess champion",
        "Wheat prices ease after good harvest",
    ]
    assert groups(workspace, [(headline, "") for headline in headlines]) == [[0, 2], [1, 3]]
    assert all(event.summary and " - " not in event.title for event in workspace.events())


def test_an_article_and_its_reprints_are_an_event_that_weighs_once(workspace):
    wire = ("Crane falls", " ".join(CRANE))
    assert groups(workspace, [wire, ("Chess title", CHESS), (*wire, "2025-03-30")]) == [[0, 2]]
    (event,) = workspace.events()
    assert (event.articles, event.original_count, event.importance) == (["0", "2"], 1, 1)


def test_a_round_up_does_not_chain_events(workspace):
    crane = [("", " ".join([opening, CRANE[number + 1]])) for number, opening in enumerate(OPENINGS)]
    chess = [
        ("", CHESS),
        ("", "Omar Quill, aged 15, is the national chess champion after winning a long rook ending."),
        ("", "The national chess title went to teenager Omar Quill, the youngest champion so far."),
    ]
    found = groups(workspace, [*crane, *chess, ("The day in brief", f"{CRANE[0]} {CHESS}")])
    assert [[number for number in group if number != 7] for group in found] == [[0, 1, 2, 3], [4, 5, 6]]


def test_chinese_articles(workspace):
    articles = [
        ("萨恩港起重机倒塌", "萨恩港北码头一台起重机周一倒塌，四名码头工人受伤，港务局已经关闭码头。"),
        ("少年夺得象棋冠军", "十五岁的少年棋手在全国象棋比赛决赛中获胜，成为最年轻的冠军。"),
        ("起重机事故致四人受伤", "港务局表示，萨恩港起重机倒塌事故造成四名工人受伤，北码头暂停作业。"),
    ]
    assert groups(workspace, articles) == [[0, 2]]
    assert workspace.events()[0].summary
