// What `show` adds to a search's hit, for the article with this $key.
MATCH (article:Article {key: $key})
RETURN head([(article)-[:REPORTS]->()-[:PART_OF]->(story) | story.id]) AS story,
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
