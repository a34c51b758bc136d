// The languages that were compared last time.
OPTIONAL MATCH (analysis:Analysis {name: 'crosslingual'})
RETURN coalesce(analysis.languages, []) AS languages
