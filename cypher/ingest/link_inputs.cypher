// Record where each article was read. Position and digest are those of the stored version, where the input has it.
UNWIND $links AS link
WITH link.input AS name, collect(link) AS links
MERGE (input:Input {name: name})
WITH input, links
UNWIND links AS link
MATCH (article:Article|Excluded {key: link.key})
MERGE (article)-[read:READ_FROM]->(input)
WITH read, link WHERE read.position IS NULL OR (link.current AND [read.position, read.digest] <> [link.position, link.digest])
SET read.position = link.position, read.digest = link.digest
