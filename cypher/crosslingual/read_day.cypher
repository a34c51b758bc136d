// The embedded original articles of $day in $languages, in an order that does not depend on how they were stored.
MATCH (article:Article {day: $day}) USING INDEX article:Article(day)
WHERE article.lang IN $languages AND article.lead_vector IS NOT NULL AND NOT EXISTS { (article)-[:COPY_OF]->() }
WITH article ORDER BY article.digest
RETURN article.key AS key, article.lang AS lang, article.lead_vector AS vector, article.terms AS terms,
  COLLECT { MATCH (article)-[:MENTIONS]->(entity) RETURN entity.name } AS entities
