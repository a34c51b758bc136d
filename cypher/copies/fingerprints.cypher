// Each day's articles from $start to before $end, oldest first, each with the key of its stored original.
MATCH (article:Article) WHERE article.day >= $start AND article.day < $end
OPTIONAL MATCH (article)-[:COPY_OF]->(original)
OPTIONAL MATCH (article)-[:FROM]->(source)
WITH article, original, source ORDER BY article.published, article.digest
RETURN article.day AS day, collect([article.key, original.key, article.fingerprint, article.title, source.name]) AS articles
ORDER BY day
