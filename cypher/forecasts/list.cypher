// The live forecasts from $origin whose windows overlap $since to $until. Null narrows nothing.
// With $closed, those that have an outcome. With $within, those whose evidence has one of these keys.
MATCH (forecast:Forecast)
WHERE ($origin IS NULL OR forecast.origin = $origin) AND (NOT $closed OR forecast.outcome IS NOT NULL)
  AND ($since IS NULL OR forecast.end >= $since) AND ($until IS NULL OR forecast.start <= $until)
  AND ($within IS NULL OR EXISTS { (forecast)-[:EVIDENCE]->(article WHERE article.key IN $within) })
WITH forecast ORDER BY forecast.origin DESC, forecast.rank
RETURN COLLECT {
    MATCH (forecast)-[:EVIDENCE]->(article)
    RETURN article {.id, .day, .title, .url} ORDER BY article.day DESC, article.digest
  } AS evidence,
  forecast {
    .id, .description, .probability, .start, .end, .rule, .base_rate, .surprise, .signals, .pattern,
    .wording, .origin, .outcome
  } AS forecast
