// Delete the forecasts from $origin on, which new ones replace, or all of them when no article is left.
MATCH (forecast:Forecast) WHERE $origin IS NULL OR forecast.origin >= $origin
DETACH DELETE forecast
