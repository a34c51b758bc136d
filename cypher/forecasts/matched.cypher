// Record that the patterns with these $ids have been looked for in the articles as of $revision.
UNWIND $ids AS id
MATCH (pattern:Pattern {id: id})
SET pattern.revision = $revision
