// Create or rewrite bursts; analytics/bursts/rows.py builds the parameters.
// The copies published before a burst ended follow its originals.
UNWIND $bursts AS row
MERGE (burst:Burst {id: row.properties.id})
SET burst = row.properties
WITH burst, row
CALL (burst) {
  MATCH (burst)-[old:IN_BURST|INVOLVES]-()
  DELETE old
}
CALL (burst, row) {
  UNWIND range(0, size(row.names) - 1) AS rank
  MATCH (entity:Entity {name: row.names[rank]})
  CREATE (burst)-[:INVOLVES {rank: rank}]->(entity)
}
WITH burst, COLLECT { UNWIND row.keys AS key MATCH (article:Article {key: key}) RETURN article } AS originals
WITH burst, originals, originals + COLLECT {
  UNWIND originals AS original
  MATCH (original)<-[:COPY_OF]-(copy) WHERE copy.published < burst.end
  RETURN copy ORDER BY copy.published, copy.key
} AS articles
SET burst.article_count = size(articles),
  burst.source_count = COUNT { UNWIND originals AS original MATCH (original)-[:FROM]->(source) RETURN DISTINCT source }
WITH burst, articles
UNWIND range(0, size(articles) - 1) AS rank
WITH burst, rank, articles[rank] AS article
CREATE (article)-[:IN_BURST {rank: rank}]->(burst)
