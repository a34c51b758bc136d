// The text and tokens of the $wanted articles, each given as [number, key, digest], unless edited since.
UNWIND $wanted AS wanted
MATCH (article:Article {key: wanted[1]})
WITH wanted, article WHERE article.digest = wanted[2]
RETURN wanted[0] AS number, article.title AS title, article.text AS text, article.tokens AS tokens,
  article.terms AS terms, article.sentence_bounds AS sentence_bounds
