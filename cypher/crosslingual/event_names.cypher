// For each event in more than one of $languages, its entities as [language, name], the most mentioned first.
MATCH (article:Article)-[:REPORTS]->(event) WHERE article.lang IN $languages
WITH event, collect(article) AS articles, count(DISTINCT article.lang) AS languages WHERE languages > 1
RETURN COLLECT {
  UNWIND articles AS article
  MATCH (article)-[mention:MENTIONS]->(named)
  OPTIONAL MATCH (named)-[:SAME_AS]->(same)
  WITH article.lang AS lang, coalesce(same.name, named.name) AS name, sum(mention.count) AS mentions
  RETURN [lang, name] ORDER BY mentions DESC, name, lang
} AS names
