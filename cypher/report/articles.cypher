// The articles from $since to $until, the oldest first. With $keys, only those. Null narrows nothing.
// The start of the text stands in for a missing title, and for a page that cannot be linked to.
CALL () {
  UNWIND $keys AS key
  MATCH (article:Article {key: key})
  RETURN article
  UNION ALL
  WITH 1 AS one WHERE $keys IS NULL
  MATCH (article:Article) WHERE article.day >= $since
  RETURN article
  UNION ALL
  WITH 1 AS one WHERE $keys IS NULL AND $since IS NULL
  MATCH (article:Article)
  RETURN article
}
WITH article WHERE ($since IS NULL OR article.day >= $since) AND ($until IS NULL OR article.day <= $until)
WITH article ORDER BY article.published, article.key
RETURN article.key AS key, article.title AS title, article.url AS url, article.lang AS lang,
  toString(article.day) AS day,
  CASE WHEN article.title = '' OR article.url IS NULL THEN left(article.text, 260) ELSE '' END AS opening,
  head([(article)-[:FROM]->(source) | source.name]) AS source,
  EXISTS { (article)-[:COPY_OF]->() } AS reprint
