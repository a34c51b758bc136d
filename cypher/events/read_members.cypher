// The dated articles with these $keys and their copies, in order of publication, with their stored placement.
UNWIND $keys AS key
MATCH (named:Article {key: key})
UNWIND [named] + COLLECT { MATCH (copy)-[:COPY_OF]->(named) RETURN copy } AS article
WITH DISTINCT article WHERE article.day IS NOT NULL
WITH article ORDER BY article.day, article.published.epochMillis, article.digest
RETURN article.key AS key, article.digest AS digest, toString(article.day) AS day, article.lang AS lang,
  head(COLLECT { MATCH (article)-[:FROM]->(source) RETURN source.name }) AS source,
  head(COLLECT { MATCH (article)-[:COPY_OF]->(original) RETURN original.key }) AS original,
  article.event_anchor AS anchor, article.event_fit AS fit, article.event_phrases AS phrases
