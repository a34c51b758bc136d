// The digest of the settings and the block with which the stored bursts were found.
OPTIONAL MATCH (analysis:Analysis {name: 'bursts'})
RETURN analysis.method AS method
