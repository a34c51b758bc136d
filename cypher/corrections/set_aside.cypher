// Keep the record of each article that is about to be deleted, and where it was read.
// $exclusions are [key, id of the correction].
UNWIND $exclusions AS row
MATCH (article:Article {key: row[0]})
CREATE (excluded:Excluded {correction: row[1], source: head([(article)-[:FROM]->(source) | source.name])})
FOREACH (name IN [name IN keys(article) WHERE name STARTS WITH 'column.' OR name IN [
  'key', 'id', 'digest', 'address', 'title', 'text', 'url', 'lang', 'tags',
  'published', 'day', 'precision', 'date_origin', 'first_seen'
]] | SET excluded[name] = article[name])
WITH article, excluded
MATCH (article)-[read:READ_FROM]->(input)
CREATE (excluded)-[kept:READ_FROM]->(input)
SET kept = properties(read)
