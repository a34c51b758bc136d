// Which articles travelled furthest, and who ran them?
:param {since: null, until: null, articles: null, limit: 20};
MATCH (copy)-[:COPY_OF]->(article)
WHERE ($since IS NULL OR article.day >= date($since)) AND ($until IS NULL OR article.day <= date($until))
  AND ($articles IS NULL OR article.key IN $articles)
WITH article, count(copy) AS reprints ORDER BY reprints DESC, article.day, article.key LIMIT toInteger($limit)
RETURN article.id AS article, article.day AS day, head([(article)-[:FROM]->(source) | source.name]) AS source,
  article.title AS title, reprints,
  COLLECT { MATCH (article)<-[:COPY_OF]-()-[:FROM]->(outlet) RETURN DISTINCT outlet.name AS name ORDER BY name } AS ran_in;
