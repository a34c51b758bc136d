// The last day up to $until that has an article.
MATCH (article:Article) WHERE article.day <= $until
RETURN article.day AS day ORDER BY day DESC LIMIT 1
