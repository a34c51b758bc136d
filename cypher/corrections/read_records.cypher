// What the language pass needs of the articles with these $keys, excluded or not.
UNWIND $keys AS key
CALL (key) {
  MATCH (article:Article {key: key})
  RETURN article, head([(article)-[:FROM]->(source) | source.name]) AS source
  UNION ALL
  MATCH (article:Excluded {key: key})
  RETURN article, article.source AS source
}
RETURN key, source, article.digest AS digest, article.title AS title, article.text AS text,
  article.lang AS lang, article.day AS day
