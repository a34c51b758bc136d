// Which sentences name both of two people? The newest come first.
:param {name: 'Victor Kaldren', other: 'Felix Hadrane', since: null, until: null, articles: null, limit: 20};
MATCH (:Entity {name: $name})-[:SAME_AS*0..1]->(entity) WHERE NOT EXISTS { (entity)-[:SAME_AS]->() }
MATCH (:Entity {name: $other})-[:SAME_AS*0..1]->(other) WHERE NOT EXISTS { (other)-[:SAME_AS]->() }
WITH CASE WHEN entity.articles <= other.articles THEN [entity, other] ELSE [other, entity] END AS pair
WITH pair[0] AS rarer, [one IN pair | COLLECT { MATCH (one)<-[:SAME_AS*0..1]-(named) RETURN named }] AS both
CALL (rarer) {
  MATCH (rarer)<-[:SAME_AS*0..1]-()<-[:MENTIONS]-(article:Article)
  RETURN article.day AS day, collect(DISTINCT article) AS ofDay ORDER BY day IS NULL, day DESC
}
WITH both, day, ofDay
WHERE ($since IS NULL OR day >= date($since)) AND ($until IS NULL OR day <= date($until))
CALL (ofDay) {
  UNWIND ofDay AS article
  WITH article WHERE ($articles IS NULL OR article.key IN $articles) AND NOT EXISTS { (article)-[:COPY_OF]->() }
  RETURN article ORDER BY article.published DESC, article.key
}
CALL (both, article) {
  WITH article WHERE EXISTS { (article)-[:MENTIONS]->(named) WHERE named IN both[1] }
  MATCH (article)-[:HAS_SENTENCE]->(sentence)
  WHERE all(names IN both WHERE EXISTS { (sentence)-[:MENTIONS]->(named) WHERE named IN names })
  RETURN sentence ORDER BY sentence.index
}
RETURN day, head([(article)-[:FROM]->(source) | source.name]) AS source, sentence.text AS sentence, article.id AS article
LIMIT toInteger($limit);
