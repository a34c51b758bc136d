// The original articles of $days in $languages that have no multilingual vector yet, with how they begin.
UNWIND $days AS day
MATCH (article:Article {day: day}) USING INDEX article:Article(day)
WHERE article.lang IN $languages AND article.lead_vector IS NULL AND NOT EXISTS { (article)-[:COPY_OF]->() }
RETURN article.key AS key, article.digest AS digest, article.title AS title, left(article.text, $characters) AS lead
ORDER BY day, digest
