// The articles of one outlet, excluded or not.
RETURN COLLECT {
  MATCH (:Source {name: $name})<-[:FROM]-(article) RETURN article.key AS key
  UNION
  MATCH (record:Excluded {source: $name}) RETURN record.key AS key
} AS keys
