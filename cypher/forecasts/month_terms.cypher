// The leading terms of up to $limit originals of the month from $start. Digests give a repeatable sample.
MATCH (article:Article)
WHERE article.day >= $start AND article.day < $start + duration('P1M')
  AND NOT EXISTS { (article)-[:COPY_OF]->() }
WITH article ORDER BY article.digest LIMIT $limit
CALL (article) {
  MATCH (article)-[link:CONTAINS]->(term)
  RETURN collect(term.key) AS terms, collect(link.positions) AS positions
}
OPTIONAL MATCH (article)-[:FROM]->(source)
RETURN article.key AS key, article.digest AS digest, source.name AS source, terms, positions
ORDER BY digest
