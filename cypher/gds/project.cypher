// An undirected in-memory graph of the staged edges. Its node ids are the numbers in their lists.
// It has no parameters because GDS plans it again without them, and such a plan is never cached.
MATCH (staged:NewsloomEdges)
WITH staged, staged.name AS name, staged.source AS source, staged.target AS target, staged.weight AS weight
DELETE staged
WITH name, source, target, weight
UNWIND range(0, size(source) - 1) AS i
WITH gds.graph.project(
  name, source[i], target[i],
  {relationshipProperties: {weight: weight[i]}},
  {undirectedRelationshipTypes: ['*'], readConcurrency: 1}
) AS projection
RETURN projection.nodeCount AS nodes
