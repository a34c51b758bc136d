// Which outlets write about someone, and since when? Reprints count for the outlet that ran them.
:param {name: 'Victor Kaldren', since: null, until: null, articles: null, limit: 20};
MATCH (:Entity {name: $name})-[:SAME_AS*0..1]->(entity) WHERE NOT EXISTS { (entity)-[:SAME_AS]->() }
MATCH (entity)<-[:SAME_AS*0..1]-()<-[:MENTIONS]-(article:Article)
WITH DISTINCT article
WHERE ($since IS NULL OR article.day >= date($since)) AND ($until IS NULL OR article.day <= date($until))
  AND ($articles IS NULL OR article.key IN $articles)
MATCH (article)-[:FROM]->(source)
WITH source, count(*) AS articles, min(article.day) AS first, max(article.day) AS last
RETURN source.name AS source, articles, first, last
ORDER BY articles DESC, source LIMIT toInteger($limit);
