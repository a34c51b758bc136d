// The articles with these $keys, their text and terms cut to so many $characters.
UNWIND $keys AS key
MATCH (article:Article {key: key})
RETURN key, article.title AS title, left(article.text, $characters) AS text,
  left(article.terms, $characters) AS terms, article.tokens AS tokens,
  article.sentence_bounds AS sentence_bounds, article.lang AS lang,
  head([(article)-[:FROM]->(source) | source.name]) AS source
