// In which events did someone figure? Those in which the most articles name them come first.
:param {name: 'Victor Kaldren', since: null, until: null, articles: null, limit: 20};
MATCH (:Entity {name: $name})-[:SAME_AS*0..1]->(entity) WHERE NOT EXISTS { (entity)-[:SAME_AS]->() }
MATCH (entity)<-[:SAME_AS*0..1]-()<-[:MENTIONS]-(article:Article)
WITH DISTINCT article
WHERE ($since IS NULL OR article.day >= date($since)) AND ($until IS NULL OR article.day <= date($until))
  AND ($articles IS NULL OR article.key IN $articles)
MATCH (article)-[:REPORTS]->(event:Event)
WITH event, count(*) AS articles
RETURN event.id AS event, event.start AS start, event.title AS title, articles, event.article_count AS of
ORDER BY articles DESC, start, event LIMIT toInteger($limit);
