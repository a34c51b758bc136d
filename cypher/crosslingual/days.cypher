// The days with original articles in any of $languages, and which of these each has.
MATCH (article:Article)
WHERE article.day IS NOT NULL AND article.lang IN $languages AND NOT EXISTS { (article)-[:COPY_OF]->() }
RETURN article.day AS day, collect(DISTINCT article.lang) AS languages
ORDER BY day
