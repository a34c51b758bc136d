// The bursts that overlap $since to $until, the most unusual first, with their curves and KeyGraphs.
MATCH (burst:Burst)
WHERE ($since IS NULL OR burst.last_day >= $since) AND ($until IS NULL OR burst.first_day <= $until)
WITH burst ORDER BY burst.score DESC, burst.id
RETURN burst {
    .id, .headline, .score, .entities, .phrases, .block, .start, .end, .first_day, .last_day,
    .curve_entity, .curve_labels, .curve, .curve_peak,
    .node_labels, .node_kinds, .node_weights, .edge_sources, .edge_targets, .edge_weights
  } AS burst,
  COLLECT { MATCH (article)-[link:IN_BURST]->(burst) RETURN article.key ORDER BY link.rank } AS keys
