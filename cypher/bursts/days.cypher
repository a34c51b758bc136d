// The $days, or all with $everything: what the detector reads of their articles, and its digest at the last run.
MATCH (day:Day) WHERE $everything OR day.date IN $days
RETURN day.date AS day, day.bursts AS digest, COLLECT {
  MATCH (article:Article {day: day.date})
  RETURN article.key + article.digest + toString(article.published) + toString(article.analyser)
    + article.date_origin + coalesce(head([(article)-[:COPY_OF]->(original) | original.key]), '')
} AS articles
