// The articles with these $keys, as excerpts are chosen from them.
UNWIND $keys AS key
MATCH (article:Article {key: key})
RETURN key, article.title AS title, article.text AS text, article.tokens AS tokens, article.terms AS terms,
  article.sentence_bounds AS sentence_bounds
