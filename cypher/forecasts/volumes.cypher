// The number of originals on each day from $since to $until that has some.
MATCH (article:Article)
WHERE article.day >= $since AND article.day <= $until AND NOT EXISTS { (article)-[:COPY_OF]->() }
RETURN article.day AS day, count(*) AS articles
ORDER BY day
