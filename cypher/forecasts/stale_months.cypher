// The months that end from $since to $until and have changed since they were mined, or all with $everything.
MATCH (day:Day)
WITH date.truncate('month', day.date) AS start, max(day.revision) AS changed
WHERE $since <= start + duration('P1M') - duration('P1D') <= $until
OPTIONAL MATCH (month:Month {start: start})
WITH start WHERE CASE
  WHEN month IS NOT NULL THEN $everything OR month.revision < changed
  ELSE EXISTS { (article:Article WHERE article.day >= start AND article.day < start + duration('P1M')) }
END
RETURN start ORDER BY start
