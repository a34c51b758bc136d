// Of the $sample earliest articles: how many have a time, and how many are in an hour with $busy or more.
MATCH (article:Article) WHERE article.published IS NOT NULL
WITH article ORDER BY article.published LIMIT $sample
WITH article.precision = 'time' AS timed, article.published.epochSeconds / 3600 AS hour,
  count(*) AS articles, count(DISTINCT article.published) AS moments
// Articles that all carry one time, such as midnight, were given a date in disguise.
RETURN sum(articles) AS articles,
  sum(CASE WHEN timed THEN articles ELSE 0 END) AS timed,
  sum(CASE WHEN timed AND moments >= $busy THEN articles ELSE 0 END) AS busy
