// Record an $edition, the articles that it has $covered and those that it has $passed_over. Safe to repeat.
MERGE (edition:Edition {id: $edition.id})
SET edition = $edition
WITH edition
CALL (edition) {
  UNWIND $covered AS row
  MATCH (article:Article {key: row.key})
  MERGE (edition)-[link:COVERS]->(article)
  SET link.topics = row.topics
}
CALL (edition) {
  UNWIND $passed_over AS key
  MATCH (article:Article {key: key})
  MERGE (edition)-[:PASSED_OVER]->(article)
}
