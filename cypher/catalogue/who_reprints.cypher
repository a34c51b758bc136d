// Which outlets reprint which?
:param {since: null, until: null, articles: null, limit: 20};
MATCH (article)-[:COPY_OF]->(original)
WHERE ($since IS NULL OR article.day >= date($since)) AND ($until IS NULL OR article.day <= date($until))
  AND ($articles IS NULL OR article.key IN $articles)
WITH head([(article)-[:FROM]->(source) | source.name]) AS source, head([(original)-[:FROM]->(origin) | origin.name]) AS reprints
RETURN source, reprints, count(*) AS articles
ORDER BY articles DESC, source, reprints LIMIT toInteger($limit);
