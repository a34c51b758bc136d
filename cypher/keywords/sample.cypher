// The articles with these $keys by language, a reprint and its original counting once, in the order of a
// fair and steady sample.
UNWIND $keys AS key
MATCH (article:Article {key: key})
OPTIONAL MATCH (article)-[:COPY_OF]->(original)
WITH article, original ORDER BY original IS NOT NULL, article.digest
WITH coalesce(original, article) AS text, head(collect(article)) AS article
WITH article ORDER BY article.digest
RETURN article.lang AS lang, collect(article.key) AS keys
ORDER BY size(keys) DESC, lang
