// The articles with these $keys by language, a reprint and its original counting once. With $ranked they keep
// their order. Otherwise they are in that of their digests, whose first few are a fair and steady sample.
UNWIND range(0, size($keys) - 1) AS place
MATCH (article:Article {key: $keys[place]})
OPTIONAL MATCH (article)-[:COPY_OF]->(original)
WITH article, original, place ORDER BY original IS NOT NULL, article.digest
WITH coalesce(original, article) AS text, head(collect(article)) AS article, min(place) AS place
WITH article ORDER BY CASE WHEN $ranked THEN place END, article.digest
RETURN article.lang AS lang, collect(article.key) AS keys
ORDER BY size(keys) DESC, lang
