"""The graph read into plain Python, from which the tests work out each query's answer for themselves."""

from collections import Counter
from types import SimpleNamespace

from support import cypher, values


def read_articles(workspace):
    """The newest first. `names` are main names: an article's, and each sentence's."""
    main = dict(values(workspace, "MATCH (variant)-[:SAME_AS]->(entity) RETURN variant.name, entity.name"))
    rows = cypher(
        workspace,
        """
        MATCH (a:Article)
        RETURN a.id AS id, a.key AS key, a.day AS day, a.published AS published, a.precision AS precision,
          a.title AS title, a.text AS text, [(a)-[:FROM]->(s) | s.name][0] AS source,
          [(a)-[:COPY_OF]->(o) | o.id][0] AS copy_of, [(a)-[:REPORTS]->(e) | e.id][0] AS event,
          [(a)-[:MENTIONS]->(e) | e.name] AS names,
          COLLECT {
            MATCH (a)-[:HAS_SENTENCE]->(s) RETURN [s.text, [(s)-[:MENTIONS]->(e) | e.name]] ORDER BY s.index
          } AS sentences
        ORDER BY a.published DESC, a.key
        """,
    )
    for row in rows:
        row["names"] = {main.get(name, name) for name in row["names"]}
        row["sentences"] = [(text, {main.get(n, n) for n in names}) for text, names in row["sentences"]]
    return [SimpleNamespace(**row) for row in rows]


def originals(articles, naming=None):
    return [a for a in articles if not a.copy_of and (naming is None or naming in a.names)]


def names_in(articles, but=None):
    return Counter(name for article in articles for name in article.names if name != but)
