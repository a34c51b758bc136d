// Who is named more than before? The originals of the period, against those of as many days before it.
:param {type: null, since: '2025-06-17', until: '2025-06-30', articles: null, limit: 20};
WITH date($since) AS since, date($until) AS until
WITH since, until, since - duration({days: duration.inDays(since, until).days + 1}) AS first
MATCH (article:Article) WHERE first <= article.day <= until
  AND ($articles IS NULL OR article.key IN $articles) AND NOT EXISTS { (article)-[:COPY_OF]->() }
WITH article, toInteger(article.day >= since) AS recent
MATCH (article)-[:MENTIONS]->(named)
WITH recent, named, collect(article) AS naming
OPTIONAL MATCH (named)-[:SAME_AS]->(main)
UNWIND naming AS article
WITH recent, coalesce(main, named) AS entity, count(DISTINCT article) AS articles
WITH entity, sum(articles * (1 - recent)) AS before, sum(articles * recent) AS after
WHERE after > before AND ($type IS NULL OR entity.type = $type)
RETURN entity.name AS name, entity.type AS type, before, after
ORDER BY after - before DESC, name LIMIT toInteger($limit);
