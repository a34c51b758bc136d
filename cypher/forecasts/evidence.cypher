// The first original of each of these $days for each pattern with one of these $ids that it has.
UNWIND $days AS day
MATCH (article:Article {day: day})
CALL (article) {
  MATCH (article)-[:MATCHES]->(pattern)
  RETURN pattern.id AS pattern
}
WITH day, article, pattern WHERE pattern IN $ids AND NOT EXISTS { (article)-[:COPY_OF]->() }
ORDER BY article.published, article.digest
WITH pattern, day, head(collect(article)) AS article
RETURN pattern, day, article {.key, .id, .day, .title, .url} AS article
