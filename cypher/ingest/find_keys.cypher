// The articles with these $keys, excluded or not.
UNWIND $keys AS key
CALL (key) {
  MATCH (a:Article {key: key}) RETURN a
  UNION ALL
  MATCH (a:Excluded {key: key}) RETURN a
}
RETURN a {
  .key, .digest, .id, .title, .text, .day,
  inputs: COLLECT { MATCH (a)-[read:READ_FROM]->(input:Input) RETURN [input.name, read.digest] }
} AS article
