// Give an outcome to the forecasts whose windows ended before $origin and have articles.
// An article that arrives late, on a day from $changed on, can still turn a miss into a hit.
MATCH (forecast:Forecast)-[:PREDICTS]->(pattern)
WHERE forecast.end < $origin
  AND (forecast.outcome IS NULL OR (NOT forecast.outcome AND forecast.end >= $changed))
WITH forecast, pattern, forecast.start AS start, forecast.end AS end
WHERE EXISTS {
  MATCH (article:Article) WHERE article.day >= start AND article.day <= end
    AND NOT EXISTS { (article)-[:COPY_OF]->() }
}
SET forecast.outcome = EXISTS {
  MATCH (pattern)<-[:MATCHES]-(article)
  WHERE start <= article.day <= end AND NOT EXISTS { (article)-[:COPY_OF]->() }
}
