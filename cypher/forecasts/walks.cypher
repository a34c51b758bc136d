// Node2vec's biased walks from the nodes below $terms. They lean outwards, and repeat only on one thread.
CALL gds.randomWalk.stream($name, {
  sourceNodes: range(0, $terms - 1), walksPerNode: $walks, walkLength: $length,
  returnFactor: 1.0, inOutFactor: 0.5, randomSeed: 0, concurrency: 1, logProgress: false
})
YIELD nodeIds
RETURN nodeIds AS nodes
