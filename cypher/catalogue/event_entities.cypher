// Who figures in an event? By the originals that name them.
:param {event: 'ebdeb940b87f4', type: null, limit: 20};
MATCH (event:Event) WHERE event.id = $event OR $event IN event.former_ids
MATCH (event)<-[:REPORTS]-(article)-[mention:MENTIONS]->(named) WHERE NOT EXISTS { (article)-[:COPY_OF]->() }
WITH article, mention, coalesce(head([(named)-[:SAME_AS]->(main) | main]), named) AS entity
WHERE $type IS NULL OR entity.type = $type
RETURN entity.name AS name, entity.type AS type, count(DISTINCT article) AS articles, sum(mention.count) AS mentions
ORDER BY articles DESC, mentions DESC, name LIMIT toInteger($limit);
