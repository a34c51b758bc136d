// Give an outcome to the forecasts whose windows ended before $origin and have articles.
// An article that arrives late, on one of the $changed days, can still turn a miss into a hit.
MATCH (forecast:Forecast) WHERE forecast.end < $origin AND NOT coalesce(forecast.outcome, false)
WITH forecast.start AS start, forecast.end AS end, forecast.outcome AS outcome, collect(forecast) AS forecasts
WHERE outcome IS NULL OR any(day IN $changed WHERE start <= day <= end)
CALL (start, end) {
  MATCH (article:Article) WHERE article.day >= start AND article.day <= end
    AND NOT EXISTS { (article)-[:COPY_OF]->() }
  OPTIONAL MATCH (article)-[:MATCHES]->(pattern)
  RETURN count(*) > 0 AS covered, collect(DISTINCT pattern.id) AS came
}
WITH forecasts, came WHERE covered
UNWIND forecasts AS forecast
WITH forecast, came WHERE EXISTS { (forecast)-[:PREDICTS]->() }
SET forecast.outcome = forecast.pattern IN came
