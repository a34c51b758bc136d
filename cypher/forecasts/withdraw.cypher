// Delete the forecasts from $origin, which new ones replace, or all of them when no article is left.
// Any from a later day rest on articles that have been removed: only those with an outcome stay, as the record.
MATCH (forecast:Forecast)
WHERE $origin IS NULL OR forecast.origin = $origin OR (forecast.origin > $origin AND forecast.outcome IS NULL)
DETACH DELETE forecast
