// Give each pair of $links its new score, or unlink it, and have the later analyses look at its days again.
UNWIND $links AS link
MATCH (article:Article {key: link[0]}), (other:Article {key: link[1]})
CALL (article, other) {
  MATCH (article)-[old:COUNTERPART]->(other)
  DELETE old
}
CALL (article, other, link) {
  WITH link WHERE link[2] IS NOT NULL
  CREATE (article)-[:COUNTERPART {score: link[2]}]->(other)
}
UNWIND [article.day, other.day] AS date
WITH DISTINCT date
MATCH (day:Day {date: date}) WHERE day.revision < $revision
SET day.revision = $revision
