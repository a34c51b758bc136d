// Those of $days (null for all) that have original articles in any of $languages, and which of these each has.
MATCH (day:Day) WHERE $days IS NULL OR day.date IN $days
MATCH (article:Article {day: day.date}) USING INDEX article:Article(day)
WHERE article.lang IN $languages AND NOT EXISTS { (article)-[:COPY_OF]->() }
RETURN day.date AS day, collect(DISTINCT article.lang) AS languages
ORDER BY day
