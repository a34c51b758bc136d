// The $limit entities that the most original articles mention, under any of their names.
// $since, $until and $keys narrow the articles, as in articles.cypher.
MATCH (article:Article)
WHERE ($since IS NULL OR article.day >= $since) AND ($until IS NULL OR article.day <= $until)
  AND ($keys IS NULL OR article.key IN $keys) AND NOT (article)-[:COPY_OF]->()
WITH article, article.key AS key
MATCH (article)-[:MENTIONS]->(name)
WITH name, collect(key) AS keys
OPTIONAL MATCH (name)-[:SAME_AS]->(same)
WITH coalesce(same, name) AS entity, name, keys ORDER BY size(keys) DESC, name.name
WITH entity, collect(name.name) AS names, collect(keys) AS groups, sum(size(keys)) AS mentions
ORDER BY mentions DESC, entity.name
LIMIT $limit
RETURN entity.name AS name, entity.type AS type, names, groups
