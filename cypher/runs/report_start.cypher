// The day of the newest article after the first $articles. There is no row in a smaller workspace.
MATCH (article:Article) WHERE article.day IS NOT NULL
RETURN article.day AS day ORDER BY day DESC SKIP $articles LIMIT 1
