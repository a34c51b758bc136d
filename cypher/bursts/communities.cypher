// Louvain on a projection of many KeyGraphs. Each adds little to the whole, so no gain is too small to pursue.
CALL gds.louvain.stream($name, {
  relationshipWeightProperty: 'weight', tolerance: 0.0, maxIterations: 30, concurrency: 1, logProgress: false
})
YIELD nodeId, communityId
RETURN collect(nodeId) AS nodes, collect(communityId) AS communities
