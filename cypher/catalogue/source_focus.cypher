// Whom does one outlet name more than the others do? The share of its articles, and of theirs, that name each.
:param {source: 'Halvenia Public Radio', type: null, since: '2025-06-01', until: '2025-06-30', articles: null, limit: 20};
MATCH (article:Article) WHERE date($since) <= article.day <= date($until)
  AND ($articles IS NULL OR article.key IN $articles)
WITH collect([article, coalesce(head([(article)-[:FROM]->(source) | source.name]) = $source, false)]) AS read
WITH read, size([pair IN read WHERE pair[1]]) AS its
WITH read, its, size(read) - its AS theirs WHERE its > 0 AND theirs > 0
UNWIND read AS pair
WITH its, theirs, pair[0] AS article, pair[1] AS own
MATCH (article)-[:MENTIONS]->(named)
WITH its, theirs, own, named, collect(article) AS naming
OPTIONAL MATCH (named)-[:SAME_AS]->(main)
UNWIND naming AS article
WITH its, theirs, own, coalesce(main, named) AS entity, count(DISTINCT article) AS number
WITH its, theirs, entity, sum(number * toInteger(own)) AS articles, sum(number * toInteger(NOT own)) AS elsewhere
WITH entity, articles, 1.0 * articles / its AS share, 1.0 * elsewhere / theirs AS share_elsewhere
WHERE share > share_elsewhere AND ($type IS NULL OR entity.type = $type)
RETURN entity.name AS name, articles, share, share_elsewhere
ORDER BY share - share_elsewhere DESC, name LIMIT toInteger($limit);
