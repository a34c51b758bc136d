// The articles that mention one of the $entities or write one of the $spellings, and that the correction $id has yet to see.
RETURN COLLECT {
  UNWIND $entities AS name
  MATCH (:Entity {name: name})<-[:MENTIONS]-(article:Article)
  RETURN article.key AS key
  UNION
  MATCH (article:Article)
  WHERE NOT $id IN coalesce(article.ignored, [])
    AND any(spelling IN $spellings WHERE article.title CONTAINS spelling OR article.text CONTAINS spelling)
  RETURN article.key AS key
} AS keys
