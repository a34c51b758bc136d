// Link every burst to the key events with which it shares two articles or more. Only changes are written.
MATCH (burst:Burst)
CALL (burst) {
  MATCH (burst)<-[:IN_BURST]-()-[:REPORTS]->(event)
  WITH event, count(*) AS articles WHERE articles > 1
  MERGE (burst)-[link:OVERLAPS]->(event)
  FOREACH (_ IN CASE WHEN link.articles = articles THEN [] ELSE [1] END | SET link.articles = articles)
  RETURN collect(event) AS events
}
MATCH (burst)-[old:OVERLAPS]->(event) WHERE NOT event IN events
DELETE old
