// Record that $analysis has seen everything up to $revision.
MERGE (analysis:Analysis {name: $analysis})
SET analysis.revision = $revision
