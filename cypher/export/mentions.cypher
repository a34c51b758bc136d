// For each article of $keys, how often it mentions each entity that has a number in the map $numbers of names.
UNWIND $keys AS key
MATCH (article:Article {key: key})
RETURN key, COLLECT {
  MATCH (article)-[mention:MENTIONS]->(name)
  OPTIONAL MATCH (name)-[:SAME_AS]->(same)
  WITH $numbers[coalesce(same, name).name] AS number, mention WHERE number IS NOT NULL
  WITH number, sum(mention.count) AS mentions
  RETURN [number, mentions] ORDER BY number
} AS entities
