// The number of originals on each day from $since to $until that has some. Only changed days are counted anew.
MATCH (day:Day) WHERE $since <= day.date <= $until
WITH day.date AS date, CASE WHEN day.tallied >= day.revision THEN day.originals END AS tallied
WITH date, CASE WHEN tallied IS NOT NULL THEN tallied ELSE COUNT {
  MATCH (article:Article {day: date}) WHERE NOT EXISTS { (article)-[:COPY_OF]->() }
} END AS articles
WHERE articles > 0
RETURN date AS day, articles ORDER BY day
