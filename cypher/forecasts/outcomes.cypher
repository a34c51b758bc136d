// What each closed live forecast said, and what came of it.
MATCH (forecast:Forecast) WHERE forecast.outcome IS NOT NULL
RETURN forecast.origin AS origin, forecast.probability AS probability, forecast.base_rate AS base_rate,
  forecast.outcome AS outcome
ORDER BY origin, forecast.rank
