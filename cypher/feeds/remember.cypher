// Save entries, and return the keys of those whose article is not stored yet.
// An entry without an article means that the article was removed, so these are left unsaved.
UNWIND $rows AS row
WITH row, COLLECT { MATCH (article:Article|Excluded {address: row.entry.address}) RETURN article } AS articles
CALL (row, articles) {
  WITH row, articles WHERE row.removed OR articles <> []
  MERGE (entry:Entry {key: row.entry.key})
  SET entry = row.entry, entry.seen = datetime()
  WITH row, articles
  UNWIND articles[..1] AS article
  MERGE (input:Input {name: row.entry.feed})
  MERGE (article)-[read:READ_FROM]->(input)
  ON CREATE SET read.position = row.position
}
WITH row WHERE NOT row.removed AND articles = []
RETURN collect(row.entry.key) AS early
