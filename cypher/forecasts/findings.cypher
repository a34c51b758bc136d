// The patterns of the months that ended from $since to $until.
MATCH (month:Month)
WITH month, month.start + duration('P1M') - duration('P1D') AS end WHERE $since <= end <= $until
MATCH (month)-[found:FOUND]->(pattern)
RETURN end, pattern.id AS id, pattern.terms AS terms, pattern.sources AS sources, pattern.targets AS targets,
  found.support AS support, found.wording AS wording
ORDER BY end, id
