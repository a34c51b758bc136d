// The articles from $since to $until that are among the keys $within (null narrows nothing), in the order of
// their files. Each comes with the key of its original, which is its own unless it is a copy.
CALL () {
  UNWIND $within AS key
  MATCH (article:Article {key: key})
  RETURN article
  UNION ALL
  WITH 1 AS one WHERE $within IS NULL
  MATCH (article:Article)
  RETURN article
}
WITH article WHERE ($since IS NULL OR article.day >= $since) AND ($until IS NULL OR article.day <= $until)
WITH article.key AS key, head([(article)-[:COPY_OF]->(original) | original.key]) AS original, head(COLLECT {
  MATCH (article)-[read:READ_FROM]->(input)
  RETURN [input.name, read.position] ORDER BY input.first_seen, input.name
}) AS place
ORDER BY place, key
RETURN collect(key) AS keys, collect(coalesce(original, key)) AS originals
