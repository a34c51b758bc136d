// Who appears with someone?
// Of the `latest` originals that name them, how many also name each other entity. `of` says how many were read.
:param {name: 'Victor Kaldren', type: null, latest: 300, since: null, until: null, articles: null, limit: 20};
MATCH (:Entity {name: $name})-[:SAME_AS*0..1]->(entity) WHERE NOT EXISTS { (entity)-[:SAME_AS]->() }
MATCH (entity)<-[:SAME_AS*0..1]-()<-[:MENTIONS]-(article:Article)
// The newest first. Only the days that the limit reaches have their articles sorted.
WITH entity, article.day AS day, collect(DISTINCT article) AS ofDay ORDER BY day IS NULL, day DESC
WHERE ($since IS NULL OR day >= date($since)) AND ($until IS NULL OR day <= date($until))
CALL (ofDay) {
  UNWIND ofDay AS article
  WITH article WHERE ($articles IS NULL OR article.key IN $articles) AND NOT EXISTS { (article)-[:COPY_OF]->() }
  RETURN article ORDER BY article.published DESC, article.key
}
WITH entity, article LIMIT toInteger($latest)
WITH entity, collect(article) AS read
UNWIND read AS article
MATCH (article)-[:MENTIONS]->(named)
WITH entity, size(read) AS of, named, collect(article) AS naming
OPTIONAL MATCH (named)-[:SAME_AS]->(main)
WITH entity, of, naming, coalesce(main, named) AS other
WHERE other <> entity AND ($type IS NULL OR other.type = $type)
UNWIND naming AS article
WITH of, other, count(DISTINCT article) AS articles
RETURN other.name AS name, other.type AS type, articles, of
ORDER BY articles DESC, name LIMIT toInteger($limit);
