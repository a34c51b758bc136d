// Which groups of names belong together? Louvain in the network of entities that share a sentence of an original.
// The groups with the most such sentences come first, each with its best connected `members`.
:param {type: null, members: 8, since: '2025-06-01', until: '2025-06-30', articles: null, limit: 20, projection: null};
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
CALL (name) {
  CALL gds.louvain.stream(name, {relationshipWeightProperty: 'weight', concurrency: 1, logProgress: false})
  YIELD nodeId, communityId
  RETURN nodeId, communityId, null AS score
  UNION ALL
  CALL gds.degree.stream(name, {relationshipWeightProperty: 'weight', logProgress: false}) YIELD nodeId, score
  RETURN nodeId, null AS communityId, score
}
WITH name, gds.util.asNode(nodeId).name AS member, max(communityId) AS community, max(score) AS degree
ORDER BY degree DESC, member
WITH name, community, collect(member) AS members, toInteger(sum(degree)) AS degree
WITH name, collect({members: members, degree: degree}) AS groups
CALL gds.graph.drop(name) YIELD graphName
UNWIND groups AS group
RETURN size(group.members) AS size, group.degree AS degree, group.members[..toInteger($members)] AS members
ORDER BY degree DESC, members LIMIT toInteger($limit);
