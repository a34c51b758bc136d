// Delete the empty months and the patterns that nothing supports, and give the others their latest wording.
// The forecasts of such a pattern stay in the track record, but must not quote articles that are gone.
CALL () {
  MATCH (month:Month {articles: 0})
  DETACH DELETE month
}
CALL () {
  MATCH (pattern:Pattern)
  WHERE NOT EXISTS { (pattern)<-[:FOUND]-() }
    AND NOT (EXISTS { (pattern)<-[:PREDICTS]-() } AND EXISTS { (pattern)<-[:MATCHES]-() })
  CALL (pattern) {
    MATCH (pattern)<-[:PREDICTS]-(forecast)
    SET forecast.wording = '(removed)', forecast.description = 'A pattern whose articles have been removed.',
      forecast.rule = 'Its articles have been removed.'
  }
  DETACH DELETE pattern
}
MATCH (month:Month)-[found:FOUND]->(pattern)
WITH pattern, found ORDER BY month.start DESC
WITH pattern, head(collect(found.wording)) AS wording
WHERE pattern.wording IS NULL OR pattern.wording <> wording
SET pattern.wording = wording
