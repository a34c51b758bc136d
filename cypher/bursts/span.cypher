// The first and the last day that have an article.
RETURN
  head(COLLECT { MATCH (a:Article) WHERE a.day IS NOT NULL RETURN a.day ORDER BY a.day LIMIT 1 }) AS first,
  head(COLLECT { MATCH (a:Article) WHERE a.day IS NOT NULL RETURN a.day ORDER BY a.day DESC LIMIT 1 }) AS last
