// The originals from $since to $until that match a pattern, with its number in the map $numbers of ids.
MATCH (pattern:Pattern)
WITH pattern, $numbers[pattern.id] AS number WHERE number IS NOT NULL
MATCH (pattern)<-[:MATCHES]-(article)
WITH article, collect(number) AS patterns
WHERE $since <= article.day <= $until AND NOT EXISTS { (article)-[:COPY_OF]->() }
RETURN duration.inDays($since, article.day).days AS day, patterns, coalesce(article.announces, []) AS announces
ORDER BY day, article.digest
