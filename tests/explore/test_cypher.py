"""A user's own Cypher."""

import json
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from explore.commands import run
from support import cypher, values

from newsloom import InputError

PROJECT = "MATCH (a:Source) WITH gds.graph.project('kept', a, null) AS made RETURN made.graphName"


@pytest.fixture(scope="module")
def graph(open_empty):
    with open_empty('[topics]\nrain = "rain"') as workspace:
        cypher(
            workspace,
            "CREATE (:Source {name: 'Post'})<-[:FROM {since: 2}]-"
            "(:Article {key: 'k', title: '=Rain', terms: 'rain', day: date('2025-03-04')})",
        )
        cypher(workspace, PROJECT)
        yield workspace
        cypher(workspace, "CALL gds.graph.drop('kept')")


@pytest.mark.parametrize(
    "text",
    [
        "MATCH (n) DETACH DELETE n",
        "CREATE INDEX extra FOR (n:Source) ON (n.url)",
        "CREATE USER guest SET PASSWORD 'guest-password'",
        "LOAD CSV FROM 'file:///none.csv' AS row RETURN row",
        "RETURN COLLECT { LOAD CSV FROM 'file:///none.csv' AS row RETURN row } AS rows",
        "CALL gds.graph.drop('kept')",
        "CALL `gds`.`graph`.`drop`('kept')",
        "RETURN COLLECT { CALL gds.graph.drop('kept') YIELD graphName RETURN graphName } AS names",
        "RETURN CASE WHEN rand() < 2 THEN COUNT { CALL gds.graph.drop('kept') YIELD graphName } END AS names",
        "CALL gds.graph.export('kept', {dbName: 'extra'})",
        "CALL gds.pageRank.mutate('kept', {mutateProperty: 'rank'})",
        PROJECT.replace("kept", "extra"),
        "RETURN [1][0..gds.graph.project('extra', 1, 2).nodeCount]",
        "TERMINATE TRANSACTIONS 'neo4j-transaction-0'",
        "CALL db.clearQueryCaches",
    ],
)
def test_only_reading_is_allowed(graph, text):
    with pytest.raises(InputError, match="add --write"):
        graph.query(text)
    assert values(graph, "CALL gds.graph.list() YIELD graphName RETURN graphName") == {"kept"}
    assert values(graph, "MATCH (n:Source) RETURN n.name") == {"Post"}


@pytest.mark.parametrize(
    "text",
    [
        "CALL db.labels()",
        "SHOW INDEXES",
        "CALL db.index.fulltext.queryNodes('article_text', 'rain')",
        "CALL gds.degree.stream('kept') YIELD nodeId RETURN gds.util.asNode(nodeId).name",
        "MATCH (a:Article) WHERE a.title <> 'LOAD CSV gds.graph.drop(' RETURN date.truncate('week', a.day);",
        "// A comment\nMATCH (a:Article) WHERE a.title STARTS WITH ('=') RETURN a.`column.desk`",
    ],
)
def test_reading_is_not_mistaken_for_more(graph, text):
    assert graph.query(text)


def test_write_is_asked_for(graph):
    run(graph, "query", "MATCH (n:Source) SET n.rank = $rank", "-p", "rank=3", "--write")
    assert graph.query("MATCH (n:Source {name: $name}) RETURN n.rank AS rank", name="Post") == [{"rank": 3}]


def test_a_write_is_whole_however_few_rows_are_shown(graph):
    run(graph, "query", "UNWIND range(1, 3000) AS i CREATE (n:Term {key: toString(i)}) RETURN i", "--write")
    assert values(graph, "MATCH (n:Term) DELETE n RETURN count(*)") == {3000}


def test_a_slow_query_is_stopped(graph):
    with pytest.raises(InputError, match=r"took over 0\.5 seconds"):
        graph.query("UNWIND range(1, 2000000000) AS i MATCH (n:Source) RETURN count(n.name)", timeout=0.5)


def test_a_table_on_the_screen_does_not_wait_for_every_row(graph):
    result = run(graph, "query", "UNWIND range(1, 2000000000) AS i RETURN i")
    assert (result.stdout.split()[-1], "first 200 rows" in result.stderr) == ("200", True)


def test_a_mistake_is_one_line(graph):
    with pytest.raises(InputError, match=r"^Neo4j cannot run that query.*'RETRUN'.*column 11\)\Z"):
        graph.query("MATCH (n) RETRUN n")
    with pytest.raises(InputError, match="not plans"):
        graph.query("profile MATCH (n) RETURN n")
    with pytest.raises(InputError, match="too large"):
        run(graph, "query", "RETURN $id", "-p", f"id={10**20}")
    with pytest.raises(InputError, match="Did you mean 'central'"):
        graph.query("centrl")


def test_values_in_each_format(graph):
    text = (
        "MATCH p = (s:Source)<-[r]-(a) "
        "RETURN p, a, r, a.title AS title, a.day AS day, duration('P1D') AS span, [1, null] AS list"
    )
    assert '(:Source {name: "Post"})<-[:FROM]-(:Article {title: "=Rain"})' in run(graph, "query", text).stdout
    (row,) = json.loads(run(graph, "query", "-", "--json", input=text).stdout)
    assert row["a"] == {
        "labels": ["Article"],
        "properties": {"day": "2025-03-04", "key": "k", "title": "=Rain"},
    }
    assert (row["r"]["properties"], row["p"]["forward"], row["span"]) == ({"since": 2}, [False], "P1D")
    assert (
        run(graph, "query", text, "--csv")
        .stdout.splitlines()[1]
        .endswith(',\'=Rain,2025-03-04,P1D,"[1,null]"')
    )
    assert graph.query(text).to_pandas()["day"][0] == date(2025, 3, 4)
    assert list(graph.query("MATCH (n:Event) RETURN n.id AS id").to_pandas().columns) == ["id"]


def test_a_topic_is_a_parameter_that_cannot_be_forgotten(graph):
    assert graph.query("RETURN $articles AS keys", topic="rain") == [{"keys": ["k"]}]
    with pytest.raises(InputError, match="would ignore the topic"):
        graph.query("RETURN 1", topic="rain")


def test_a_period_is_one_too(graph):
    text = "MATCH (a:Article) WHERE a.day >= $since RETURN a.key AS key LIMIT $limit"
    assert run(graph, "query", text, "--since", "2025-03-04", "--limit", "1", "--csv").stdout.split() == [
        "key",
        "k",
    ]
    with pytest.raises(InputError, match=r"does not use \$until"):
        run(graph, "query", text, "--since", "2025-03-04", "--until", "7d")


def test_a_time_in_a_named_zone_can_be_a_parameter(graph):
    noon = datetime(2025, 7, 1, 12, tzinfo=ZoneInfo("Europe/Oslo"))
    (row,) = graph.query("RETURN $span.times[0].epochSeconds AS seconds", span={"times": [noon]})
    assert row["seconds"] == noon.timestamp()
