// The names by which articles can be grouped.
RETURN
  COLLECT { MATCH (source:Source) RETURN source.name } AS sources,
  COLLECT { MATCH (article:Article) WHERE article.lang IS NOT NULL RETURN DISTINCT article.lang } AS languages
