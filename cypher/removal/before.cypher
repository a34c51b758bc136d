// The articles published before $day, and the undated ones first seen before it.
RETURN COLLECT {
  MATCH (article:Article) WHERE article.day < $day
  RETURN article.key AS key
  UNION
  MATCH (article:Article) WHERE article.first_seen < datetime({date: $day}) AND article.day IS NULL
  RETURN article.key AS key
  UNION
  MATCH (record:Excluded) WHERE coalesce(record.day, date(record.first_seen)) < $day
  RETURN record.key AS key
} AS keys
