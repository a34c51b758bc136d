// Who is central? PageRank in the network of entities that share a sentence of an original.
:param {type: null, since: '2025-06-01', until: '2025-06-30', articles: null, limit: 20, projection: null};
MATCH (article:Article) WHERE date($since) <= article.day <= date($until)
  AND ($articles IS NULL OR article.key IN $articles) AND NOT EXISTS { (article)-[:COPY_OF]->() }
MATCH (article)-[:HAS_SENTENCE]->(sentence)-[:MENTIONS]->(named)
WITH DISTINCT sentence, coalesce(head([(named)-[:SAME_AS]->(main) | main]), named) AS entity
WHERE $type IS NULL OR entity.type = $type
WITH sentence, collect(entity) AS entities
UNWIND entities AS one
UNWIND entities AS another
WITH one, another WHERE one.name < another.name
WITH one, another, count(*) AS sentences ORDER BY one.name, another.name
WITH collect([one, another, sentences]) AS edges
WITH edges, coalesce($projection, randomUUID()) AS name
UNWIND edges AS edge
WITH name, gds.graph.project(
  name, edge[0], edge[1], {relationshipProperties: {weight: edge[2]}},
  {undirectedRelationshipTypes: ['*'], readConcurrency: 1}
) AS projected
CALL gds.pageRank.stream(name, {relationshipWeightProperty: 'weight', maxIterations: 50, logProgress: false})
YIELD nodeId, score
WITH name, collect({entity: gds.util.asNode(nodeId), score: round(score, 4)}) AS ranked
CALL gds.graph.drop(name) YIELD graphName
UNWIND ranked AS row
RETURN row.entity.name AS name, row.entity.type AS type, row.score AS pagerank
ORDER BY pagerank DESC, name LIMIT toInteger($limit);
