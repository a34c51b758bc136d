// Whether the articles or the $settings have changed since $analysis last caught up.
MATCH (graph:Newsloom {key: 'newsloom'})
OPTIONAL MATCH (analysis:Analysis {name: $analysis})
RETURN coalesce(analysis.revision, 0) < graph.revision OR coalesce(graph.settings <> $settings, false) AS behind
