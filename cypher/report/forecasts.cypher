// The forecasts made on $origin, and the $settled latest whose outcome is known, with the keys of their evidence.
CALL () {
  MATCH (forecast:Forecast {origin: $origin})
  RETURN forecast
  UNION
  MATCH (forecast:Forecast) WHERE forecast.outcome IS NOT NULL
  RETURN forecast ORDER BY forecast.origin DESC, forecast.rank LIMIT $settled
}
WITH forecast ORDER BY forecast.origin DESC, forecast.rank
RETURN forecast {
    .wording, .start, .end, .probability, .base_rate, .rule, .outcome,
    signals: coalesce(forecast.signals, [])
  } AS forecast,
  COLLECT {
    MATCH (forecast)-[:EVIDENCE]->(article)
    RETURN article.key ORDER BY article.day DESC, article.key
  } AS keys
