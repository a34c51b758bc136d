// What a timeline is made from, for the articles with these $keys, in their order.
UNWIND $keys AS key
MATCH (article:Article {key: key})
RETURN key, article.id AS id, article.day AS day, article.lang AS lang, coalesce(article.tags, []) AS tags,
  article.url AS url, head([(article)-[:FROM]->(source) | source.name]) AS source,
  article.title AS title, article.text AS text, article.tokens AS tokens, article.terms AS terms,
  article.sentence_bounds AS sentence_bounds
