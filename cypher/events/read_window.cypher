// The original articles published from $first to $last, in an order that does not depend on how they were stored.
// There are none if the window's core, $start to $end, has no articles.
WITH 1 AS one WHERE EXISTS { MATCH (article:Article) WHERE $start <= article.day <= $end }
MATCH (article:Article)
WHERE $first <= article.day <= $last AND NOT EXISTS { (article)-[:COPY_OF]->() }
WITH article ORDER BY article.day, article.published.epochMillis, article.digest
RETURN article.key AS key, duration.inDays($first, article.day).days AS days_in,
  article.published.epochSeconds AS seconds, article.precision AS precision,
  head(COLLECT { MATCH (article)-[:FROM]->(source) RETURN source.name }) AS source,
  article.title AS title, article.text AS text, article.tokens AS tokens, article.terms AS terms,
  article.sentence_bounds AS sentence_bounds, article.lang AS lang,
  EXISTS { (article)<-[:COPY_OF]-() } OR EXISTS { (article)-[:COUNTERPART]-() } AS echoed
