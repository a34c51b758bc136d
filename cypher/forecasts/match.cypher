// Find the patterns with these $ids in the articles of these $days, or of all days for null.
// An article matches if it CONTAINS every term, and writes each edge's target within $gap tokens after its source.
MATCH (pattern:Pattern) WHERE pattern.id IN $ids
SET pattern.revision = $revision
WITH pattern, pattern.sources AS sources, pattern.targets AS targets, pattern.terms AS keys
CALL (keys) {
  UNWIND keys AS key
  MATCH (term:Term {key: key})
  RETURN collect(term) AS terms
}
CALL (terms) {
  UNWIND terms AS term
  RETURN term AS rarest ORDER BY COUNT { (term)<-[:CONTAINS]-() } LIMIT 1
}
MATCH (rarest)<-[:CONTAINS]-(article)
WHERE CASE WHEN $days IS NULL THEN article.day IS NOT NULL ELSE article.day IN $days END
CALL (article, terms) {
  UNWIND terms AS term
  MATCH (article)-[link:CONTAINS]->(term)
  RETURN collect(link) AS links
}
WITH pattern, article, sources, targets, links WHERE size(links) = size(keys)
WITH pattern, article, sources, targets, [link IN links | link.positions] AS positions
WHERE all(edge IN range(0, size(sources) - 1) WHERE
  any(first IN positions[sources[edge]] WHERE
    any(gap IN range(1, $gap) WHERE first + gap IN positions[targets[edge]])))
CREATE (article)-[:MATCHES]->(pattern)
