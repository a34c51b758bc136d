// Who is named most? By the originals that name them, and the outlets of those.
:param {type: null, since: '2025-06-01', until: '2025-06-30', articles: null, limit: 20};
MATCH (article:Article) WHERE date($since) <= article.day <= date($until)
  AND ($articles IS NULL OR article.key IN $articles) AND NOT EXISTS { (article)-[:COPY_OF]->() }
MATCH (article)-[:MENTIONS]->(named)
WITH named, collect(article) AS naming
OPTIONAL MATCH (named)-[:SAME_AS]->(main)
WITH coalesce(main, named) AS entity, naming
WHERE $type IS NULL OR entity.type = $type
UNWIND naming AS article
WITH entity, collect(DISTINCT article) AS naming ORDER BY size(naming) DESC, entity.name LIMIT toInteger($limit)
RETURN entity.name AS name, entity.type AS type, size(naming) AS articles,
  COUNT { UNWIND naming AS article MATCH (article)-[:FROM]->(source) RETURN DISTINCT source } AS sources;
