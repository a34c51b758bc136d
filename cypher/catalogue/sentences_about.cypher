// What was last written about someone? The first sentence that names them in each original, the newest first.
:param {name: 'Victor Kaldren', since: null, until: null, articles: null, limit: 20};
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
WITH entity, day, article LIMIT toInteger($limit)
WITH day, article, COLLECT { MATCH (entity)<-[:SAME_AS*0..1]-(named) RETURN named } AS names
RETURN day, head([(article)-[:FROM]->(source) | source.name]) AS source,
  head(COLLECT {
    MATCH (article)-[:HAS_SENTENCE]->(sentence) WHERE EXISTS { (sentence)-[:MENTIONS]->(named) WHERE named IN names }
    RETURN sentence.text ORDER BY sentence.index
  }) AS sentence,
  article.id AS article;
