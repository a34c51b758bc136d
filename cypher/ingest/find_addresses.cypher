// The articles stored at each address, at $most so many.
UNWIND $addresses AS address
CALL (address) {
  MATCH (a:Article|Excluded {address: address})
  RETURN a ORDER BY a.key LIMIT $most
}
RETURN address, collect(a {
  .key, .digest, .id, .title, .text, .day,
  inputs: COLLECT { MATCH (a)-[read:READ_FROM]->(input:Input) RETURN [input.name, read.digest] }
}) AS articles
