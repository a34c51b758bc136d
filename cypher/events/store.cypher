// Create or rewrite events. `digest` is a hash of an event's articles, so it tells whether they have changed.
UNWIND $events AS row
MERGE (event:Event {id: row.properties.id})
ON CREATE SET event.created = $revision
SET event.updated = CASE WHEN event.digest = row.properties.digest THEN event.updated ELSE $revision END
SET event += row.properties
REMOVE event.renamed
WITH event, row
CALL (event) {
  MATCH (event)<-[old:REPORTS]-()
  DELETE old
}
UNWIND range(0, size(row.keys) - 1) AS rank
MATCH (article:Article {key: row.keys[rank]})
CREATE (article)-[:REPORTS {rank: rank}]->(event)
