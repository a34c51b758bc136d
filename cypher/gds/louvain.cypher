// Each node's community at each level. Louvain repeats its result only on one thread.
CALL gds.louvain.stream($name, {
  relationshipWeightProperty: 'weight', includeIntermediateCommunities: true,
  maxLevels: $levels, concurrency: 1, logProgress: false
})
YIELD nodeId, intermediateCommunityIds
WITH nodeId, intermediateCommunityIds ORDER BY nodeId
RETURN collect(nodeId) AS nodes, collect(intermediateCommunityIds) AS communities
