// The revision up to which copies are linked.
OPTIONAL MATCH (analysis:Analysis {name: 'copies'})
RETURN coalesce(analysis.revision, 0) AS revision
