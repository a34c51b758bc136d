// The articles that match the $lucene query (null for all), narrowed by day, entities, sources and languages.
WITH [wanted IN $entities | COLLECT {
  MATCH (:Entity {name: wanted})-[:SAME_AS*0..1]->()<-[:SAME_AS*0..1]-(name) RETURN DISTINCT name
}] AS entities
CALL (entities) {
  WITH 1 AS one WHERE $lucene IS NOT NULL
  CALL db.index.fulltext.queryNodes('article_text', $lucene) YIELD node, score
  RETURN node AS article, score
  UNION ALL
  WITH entities WHERE $lucene IS NULL AND entities <> []
  UNWIND entities[0] AS name
  MATCH (name)<-[:MENTIONS]-(article:Article)
  RETURN DISTINCT article, 0.0 AS score
  UNION ALL
  WITH entities WHERE $lucene IS NULL AND entities = []
  MATCH (article:Article)
  RETURN article, 0.0 AS score
}
WITH article, score
WHERE ($since IS NULL OR article.day >= $since) AND ($until IS NULL OR article.day <= $until)
  AND ($languages = [] OR article.lang IN $languages)
  AND ($sources = [] OR EXISTS { (article)-[:FROM]->(source) WHERE toLower(source.name) IN $sources })
  AND all(names IN entities WHERE EXISTS { (article)-[:MENTIONS]->(name) WHERE name IN names })
WITH article, score ORDER BY score DESC, article.published DESC, article.digest
RETURN collect(article.key) AS keys, collect(score) AS scores
