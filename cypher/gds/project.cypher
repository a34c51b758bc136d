// An undirected in-memory graph of edges given as three lists. Its node ids are the numbers in them.
UNWIND range(0, size($source) - 1) AS i
WITH gds.graph.project(
  $name, $source[i], $target[i],
  {relationshipProperties: {weight: $weight[i]}},
  {undirectedRelationshipTypes: ['*'], readConcurrency: 1}
) AS projection
RETURN projection.nodeCount AS nodes
