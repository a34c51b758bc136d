// The first $length characters of up to $limit matched articles that have not been read for future dates.
MATCH (article:Article)
WHERE article.announces IS NULL AND article.day IS NOT NULL AND EXISTS { (article)-[:MATCHES]->() }
WITH article LIMIT $limit
RETURN article.key AS key, article.digest AS digest, article.day AS day, article.lang AS lang,
  left(article.title + '\n' + article.text, $length) AS opening
