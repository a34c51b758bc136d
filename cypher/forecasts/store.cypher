// Store $forecasts, each linked to its pattern, its evidence and its rule.
UNWIND $forecasts AS row
MATCH (pattern:Pattern {id: row.properties.pattern})
CREATE (forecast:Forecast)-[:PREDICTS]->(pattern)
SET forecast = row.properties
WITH forecast, row
CALL (forecast, row) {
  UNWIND row.evidence AS key
  MATCH (article:Article {key: key})
  CREATE (forecast)-[:EVIDENCE]->(article)
}
MATCH (rule:Rule {id: row.rule})
CREATE (forecast)-[:BY_RULE]->(rule)
