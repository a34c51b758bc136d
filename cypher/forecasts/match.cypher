// Find the patterns with these $ids in the articles of these $days, or of all days for null.
// An article matches if it CONTAINS every term, and writes each edge's target within $gap tokens after its source.
// A pattern meets its candidates at its rarest term. Given days, no article of another day is visited.
CALL () {
  UNWIND $ids AS id
  MATCH (pattern:Pattern {id: id})
  UNWIND pattern.terms AS key
  MATCH (term:Term {key: key})
  WITH pattern, collect(term) AS terms WHERE size(terms) = size(pattern.terms)
  CALL (terms) {
    UNWIND terms AS term
    RETURN term AS rarest ORDER BY COUNT { (term)<-[:CONTAINS]-() } LIMIT 1
  }
  RETURN rarest, [pattern, terms] AS sought, null AS article
  UNION ALL
  UNWIND $days AS day
  MATCH (article:Article {day: day})-[:CONTAINS]->(rarest)
  RETURN rarest, null AS sought, article
}
WITH rarest, collect(sought) AS patterns, collect(article) AS articles WHERE patterns <> []
UNWIND CASE WHEN $days IS NOT NULL THEN articles ELSE COLLECT {
  MATCH (rarest)<-[:CONTAINS]-(dated) WHERE dated.day IS NOT NULL
  RETURN dated
} END AS article
UNWIND patterns AS sought
WITH article, sought[0] AS pattern, sought[1] AS terms
CALL (article, terms) {
  UNWIND terms AS term
  MATCH (article)-[link:CONTAINS]->(term)
  RETURN collect(link) AS links
}
WITH pattern, article, links WHERE size(links) = size(terms)
WITH pattern, article, pattern.sources AS sources, pattern.targets AS targets,
  [link IN links | link.positions] AS positions
WHERE all(edge IN range(0, size(sources) - 1) WHERE
  any(first IN positions[sources[edge]] WHERE
    any(gap IN range(1, $gap) WHERE first + gap IN positions[targets[edge]])))
CREATE (article)-[:MATCHES]->(pattern)
WITH DISTINCT article.day AS date
MATCH (day:Day {date: date})
REMOVE day.matches
