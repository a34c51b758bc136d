// The analyses that have run in this workspace.
MATCH (analysis:Analysis)
RETURN collect(analysis.name) AS names
