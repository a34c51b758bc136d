// The article whose key is $id, and then those that have it as their id: $most in all.
CALL () {
  MATCH (article:Article {key: $id}) RETURN article
  UNION
  MATCH (article:Article {id: $id}) RETURN article
}
WITH article ORDER BY article.key = $id DESC, article.published, article.key LIMIT $most
RETURN article.key AS key, head([(article)-[:REPORTS]->()-[:PART_OF]->(story) | story.id]) AS story,
  COLLECT {
    MATCH (article)-[mention:MENTIONS]->()-[:SAME_AS*0..1]->(entity) WHERE NOT EXISTS { (entity)-[:SAME_AS]->() }
    WITH entity.name AS name, sum(mention.count) AS mentions
    RETURN name ORDER BY mentions DESC, name
  } AS entities,
  COLLECT { MATCH (article)<-[:COPY_OF]-(copy) RETURN copy.id ORDER BY copy.published, copy.id } AS copies,
  coalesce(article.tags, []) AS tags,
  COLLECT {
    UNWIND keys(article) AS name
    WITH name WHERE name STARTS WITH 'column.'
    RETURN [substring(name, size('column.')), article[name]] ORDER BY name
  } AS columns
