// The dated articles from $since to $until among $keys (null for all), in an order that does not depend on how
// they were stored. Of an original and its copies, only the original is given, or else the earliest copy.
CALL () {
  UNWIND $keys AS key
  MATCH (article:Article {key: key})
  RETURN article
  UNION ALL
  WITH 1 AS one WHERE $keys IS NULL
  MATCH (article:Article) WHERE article.day >= coalesce($since, date('0001-01-01'))
  RETURN article
}
WITH article WHERE coalesce($since, article.day) <= article.day <= coalesce($until, article.day)
OPTIONAL MATCH (article)-[:COPY_OF]->(original)
WITH article, original ORDER BY original IS NOT NULL, article.published, article.digest
WITH coalesce(original, article) AS family, collect(article)[0] AS article
WITH article ORDER BY article.day, article.published.epochMillis, article.digest
RETURN collect(article.key) AS keys
