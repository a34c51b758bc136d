// Each day's articles from $start to before $end, oldest first, as [key, fingerprint, its original's key].
MATCH (article:Article) WHERE article.day >= $start AND article.day < $end
OPTIONAL MATCH (article)-[:COPY_OF]->(original)
WITH article, original ORDER BY article.published, article.digest
RETURN article.day AS day, collect([article.key, article.fingerprint, original.key]) AS articles
ORDER BY day
