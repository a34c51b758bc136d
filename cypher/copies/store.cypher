// Give each article of $links its new original, or none, and have the later analyses look at its day again.
UNWIND $links AS link
MATCH (article:Article {key: link[0]})
CALL (article) {
  MATCH (article)-[old:COPY_OF]->()
  DELETE old
}
CALL (article, link) {
  MATCH (original:Article {key: link[1]})
  CREATE (article)-[:COPY_OF]->(original)
}
WITH DISTINCT article.day AS date
MATCH (day:Day {date: date}) WHERE day.revision < $revision
SET day.revision = $revision
