// Forget where the patterns with these $ids were found on these $days, and what those articles announce.
MATCH (day:Day) WHERE day.date IN $days
REMOVE day.matches
WITH day
MATCH (article:Article {day: day.date})
REMOVE article.announces
WITH article
MATCH (article)-[link:MATCHES]->(pattern)
WITH link, pattern WHERE pattern.id IN $ids
DELETE link
